/** The source of a plugin whose one rule, `house/rule`, has the given methods. */
export const plugin = (methods, { before = '', commonJs = false } = {}) => `${before}
${commonJs ? 'module.exports =' : 'export default'} {
  name: 'house',
  apiVersion: 1,
  rules: [{ id: 'rule', level: 'warning', docs: { summary: 'A house rule.' }, ${methods} }],
};`;

export const saying = (message) => `*check() { yield { pointer: '/title', message: '${message}' }; }`;
