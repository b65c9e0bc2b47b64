/** The visitor's date. Swedish happens to write it as `2026-03-31`. */
export const today = (): string => new Date().toLocaleDateString('sv');
