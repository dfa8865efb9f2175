import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Makes an element take dropped files for itself, where the window would import them. It marks `data-dropping`. */
export function acceptFiles(ondrop: (paths: string[]) => void): Attachment<HTMLElement> {
  return (element) => {
    const claim = (event: DragEvent, isOver: boolean): void => {
      event.preventDefault();
      event.stopPropagation();
      element.toggleAttribute('data-dropping', isOver);
    };
    const listeners = [
      on(element, 'dragenter', (event) => {
        claim(event, true);
        // As far as the window's own drop targets are concerned, the drag has left.
        window.dispatchEvent(new DragEvent('dragleave'));
      }),
      on(element, 'dragover', (event) => claim(event, true)),
      on(element, 'dragleave', (event) => claim(event, false)),
      on(element, 'drop', (event) => {
        claim(event, false);
        ondrop([...(event.dataTransfer?.files ?? [])].map((file) => window.desktop.pathOf(file)).filter(Boolean));
      }),
    ];
    return () => listeners.forEach((remove) => remove());
  };
}
