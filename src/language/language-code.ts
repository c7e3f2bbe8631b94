/** One spelling for a language code: `pt_br` is `pt-BR`, and `zh_hans` is `zh-Hans`. */
export function normalLanguageCode(code: string): string {
  return code
    .toLowerCase()
    .replaceAll('_', '-')
    .replace(/-[a-z]{2}\b|-[a-z](?=[a-z]{3}\b)/g, (start) => start.toUpperCase());
}
