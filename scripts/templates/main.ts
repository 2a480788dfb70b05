import { checkTemplates, filesUnder } from './check.ts';

const problems = checkTemplates({
  templates: 'templates',
  contexts: filesUnder('src/foundry')
    .filter((path) => path.endsWith('/template-contexts.ts'))
    .map((path) => `src/foundry/${path}`),
  partials: 'src/foundry/core/ui/templates.ts',
});
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
