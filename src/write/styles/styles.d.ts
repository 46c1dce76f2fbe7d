// The build gives each style as text, made ready for the oldest browsers. See scripts/styles.mjs.
declare module '*.css' {
  const text: string;
  export default text;
}
