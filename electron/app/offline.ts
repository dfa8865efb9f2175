import { session } from 'electron';

/** Nothing leaves the machine, whatever a page might try. */
export function keepOffline(): void {
  const { defaultSession } = session;
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.webRequest.onBeforeRequest(({ url }, respond) =>
    respond({ cancel: !/^(?:file|devtools):/.test(url) }),
  );
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
}
