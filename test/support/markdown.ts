/** The samples of a page that promise their output, by a comment after the call that prints it. */
export function samplesIn(text, language) {
  const promise = { js: /console\.log\(.*\); \/\/ (.*)$/gm, python: /print\(.*\) {2}# (.*)$/gm }[language];
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\\n((?:import|from) .*?)^\`\`\``, "gms"))]
    .map(([, code]) => ({ code, promised: [...code.matchAll(promise)].map(([, line]) => line) }))
    .filter(({ promised }) => promised.length > 0);
}

export function proseIn(text) {
  return text.replace(/^```.*?^```/gms, "");
}

/** The links and images of a page that lead into the project. */
export function linksIn(text) {
  return [...proseIn(text).matchAll(/(?:\]\(|src=")(?!https:)([^)"]+)[)"]/g)].map(([, link]) => {
    const [file, anchor] = link.split("#");
    return { file, anchor };
  });
}
