/** Reads a log as the runner of GitHub Actions does: the commands that it would obey, decoded. */
export function commandsIn(log) {
  return log.split(/\r\n?|\n/).flatMap((line) => {
    const [, name, pairs = '', message] = /^\s*::([\w-]+)(?: (.*?))?::(.*)$/s.exec(line) ?? [];
    if (!name) return line.includes('##[') ? [{ name: 'legacy command', message: line }] : [];
    const properties = pairs
      .split(',')
      .filter(Boolean)
      .map((pair) => pair.split(/=(.*)/s, 2))
      .map(([key, value]) => [key, value.replace(/%(?:25|0D|0A|3A|2C)/g, decodeURIComponent)]);
    return [
      {
        ...Object.fromEntries(properties),
        name,
        message: message.replace(/%(?:25|0D|0A)/g, decodeURIComponent),
      },
    ];
  });
}
