export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const sum = (figures: readonly number[]): number => figures.reduce((total, each) => total + each, 0);
