declare module '*.tex' {
  /** MathML for each `% name` section of the file. */
  const formulas: Record<string, string>;
  export default formulas;
}
