// Everything from the cabinet goes into the page as textContent, so a name can never become markup.

export const find = (selector) => document.querySelector(selector);
export const capital = (word) => word.charAt(0).toUpperCase() + (/[a-z]/.test(word) ? word.slice(1) : word.slice(1).toLowerCase());
export const hex = (rgb) => "#" + rgb.toString(16).padStart(6, "0");
export const grouped = (figure) => figure.replace(/\B(?=(\d{3})+$)/g, ",");

/** A screen reader would read out every assignment. */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function fill(element, texts) {
  for (const [name, text] of Object.entries(texts)) element.querySelector("." + name).textContent = text;
}

/** A new element. Children that are not elements become text. */
export function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}
