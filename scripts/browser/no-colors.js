// cli-table3 asks for colours, which need Node. tenpin's tables have none.
export {};
