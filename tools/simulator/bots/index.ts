// Bots that play any packs through the ordinary inputs. They use only the public core, so they run in a page as well.
export { type Bot, type BotOptions, createBot } from './bot.js';
export { CARD_STRATEGIES, type CardStrategy } from './card-strategies.js';
export { type PlayOptions, type PlayResult, playRun } from './play-run.js';
export { SKILL_NAMES, type SkillName } from './skill.js';
