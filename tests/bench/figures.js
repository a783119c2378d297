// Summing up, and printing.

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const mean = (numbers) => sum(numbers) / numbers.length;
/** The number that this share of them, from 0 to 1, do not exceed. */
export const quantile = (numbers, share) => numbers.toSorted((a, b) => a - b)[Math.round((numbers.length - 1) * share)];
export const report = (what, figure) => console.log(`${what.padEnd(52)}${figure}`);
