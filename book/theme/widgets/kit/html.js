/** A new HTML element. */
export const html = Queens.element;
