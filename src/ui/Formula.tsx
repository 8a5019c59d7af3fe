/** `mathml` comes from importing a `.tex` file, which the build renders. It never holds users' text. */
export function Formula({ mathml }: { mathml: string }) {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: markup made at build time from our own formulas
  return <div className="formula" dangerouslySetInnerHTML={{ __html: mathml }} />;
}
