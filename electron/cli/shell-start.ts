import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

export interface Start {
  command: string[];
  env: Record<string, string>;
}

/**
 * How to start the user's shell with these variables. Its start-up files often set KUBECONFIG, and oc would then talk to
 * a real cluster, so each is set again after them. No value is ever written into a script.
 */
export function shellStart(variables: Record<string, string>, folder: string): Start {
  const shell = process.env.SHELL || (process.platform === 'win32' ? (process.env.COMSPEC ?? 'cmd.exe') : '/bin/sh');
  const names = Object.keys(variables);
  const env = {
    ...variables,
    ...Object.fromEntries(names.map((name) => [`_CASEBOOK_${name}`, variables[name] ?? ''])),
  };
  const again = [...names.map((name) => `export ${name}="$_CASEBOOK_${name}"`), 'PS1="(snapshot) $PS1"'];
  const script = (name: string, ...lines: string[]): string => {
    writeFileSync(join(folder, name), `${lines.join('\n')}\n`);
    return join(folder, name);
  };

  switch (basename(shell, '.exe')) {
    case 'bash':
      return { command: [shell, '--rcfile', script('bashrc', '[ ! -r ~/.bashrc ] || . ~/.bashrc', ...again)], env };
    case 'zsh': {
      const own = (name: string): string => `[[ ! -r $ZDOTDIR/${name} ]] || . $ZDOTDIR/${name}`;
      const toOwnFolder = 'ZDOTDIR=${_CASEBOOK_ZDOTDIR:-$HOME}';
      const back = '_CASEBOOK_ZDOTDIR=$ZDOTDIR; [[ ! -o interactive ]] || ZDOTDIR=$_casebook_folder';
      script('.zshenv', '_casebook_folder=$ZDOTDIR', toOwnFolder, own('.zshenv'), back, ...again.slice(0, -1));
      // The system's file on macOS keeps the history in ZDOTDIR.
      script('.zshrc', toOwnFolder, 'HISTFILE=${HISTFILE/#$_casebook_folder/$ZDOTDIR}', own('.zshrc'), ...again);
      return { command: [shell], env: { ...env, ZDOTDIR: folder, _CASEBOOK_ZDOTDIR: process.env.ZDOTDIR ?? '' } };
    }
    case 'fish':
      return { command: [shell, '-C', names.map((name) => `set -gx ${name} "$_CASEBOOK_${name}"`).join('; ')], env };
    default: {
      const first = '[ ! -r "$_CASEBOOK_ENV" ] || . "$_CASEBOOK_ENV"';
      return {
        command: [shell],
        env: { ...env, ENV: script('shrc', first, ...again), _CASEBOOK_ENV: process.env.ENV ?? '' },
      };
    }
  }
}
