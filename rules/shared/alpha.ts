export const alphaOption = {
  type: 'number',
  exclusiveMinimum: 0,
  maximum: 0.5,
  default: 0.01,
  description: 'How unlikely by luck a pattern must be to be reported. Lower values report less.',
};
