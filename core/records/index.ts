export { Journal, type JournalAdmission, type JournalEntry, type JournalPosition } from './journal.js';
