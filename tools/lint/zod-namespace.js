// zod's `z` export is one object that holds all of zod. Parcel fails on it, and esbuild cannot drop its unused parts.
export const zodNamespace = {
  create: (context) => ({
    ImportDeclaration(node) {
      const takesAll = ({ type, imported }) => type === 'ImportDefaultSpecifier' || imported?.name === 'z';
      if (node.source.value === 'zod' && node.specifiers.some(takesAll)) {
        context.report({ node, message: "Write `import * as z from 'zod'`, so that bundlers can drop unused code." });
      }
    },
  }),
};
