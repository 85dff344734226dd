// What keeps the core's results identical in every JavaScript engine, and runs independent of each other.

/** The members of Math that ECMAScript defines to the last bit, and sqrt, which IEEE 754 does. */
const EXACT_MATH = new Set(
  'abs ceil clz32 floor fround imul max min round sign sqrt trunc PI LN2 SQRT2 SQRT1_2'.split(' '),
);
const MACHINE_GLOBALS = new Set(['Date', 'Intl', 'globalThis', 'performance']);

export const portable = {
  create(context) {
    const report = (node, what) =>
      context.report({ node, message: `${what} differs between runs or engines. See docs/determinism.md.` });
    const checkPower = (node) => node.operator.startsWith('**') && report(node, 'The ** operator');
    return {
      BinaryExpression: checkPower,
      AssignmentExpression: checkPower,
      Identifier(node) {
        if (MACHINE_GLOBALS.has(node.name) || node.name === 'localeCompare') report(node, node.name);
        if (node.name !== 'Math') return;
        const member = node.parent.type === 'MemberExpression' ? node.parent.property.name : undefined;
        if (!EXACT_MATH.has(member)) report(node, `Math.${member ?? '*'}`);
      },
    };
  },
};

export const noModuleState = {
  create: (context) => ({
    VariableDeclaration(node) {
      const atTop = node.parent.type === 'Program' || node.parent.type === 'ExportNamedDeclaration';
      if (atTop && node.kind !== 'const') {
        context.report({ node, message: 'A module holds no mutable state: many runs share one process.' });
      }
    },
  }),
};
