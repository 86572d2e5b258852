/** The samples of a page that promise their output, by a comment after the call that prints it. */
export function samplesIn(text, language) {
  const promise = { js: /console\.log\(.*\); \/\/ (.*)$/gm, python: /print\(.*\) {2}# (.*)$/gm }[language];
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\\n((?:import|from) .*?)^\`\`\``, "gms"))]
    .map(([, code]) => ({ code, promised: [...code.matchAll(promise)].map(([, line]) => line) }))
    .filter(({ promised }) => promised.length > 0);
}
