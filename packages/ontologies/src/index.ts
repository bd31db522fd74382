export { readCommentary } from "./commentary.ts";
export { type QuestionIndex, readQuestionIndex, type VerseQuestions } from "./question-index.ts";
export { type AnnotatedVerse, type Concept, type Pronoun, readConcepts, readPronouns } from "./qurana.ts";
export { readQurSim, type VersePair } from "./qursim.ts";
export { type QurTerm, readExtendedQurTerms, readQurTerms } from "./qurterms.ts";
export { readTopics, type Topic } from "./topics.ts";
export { plainForms, readWordNet } from "./wordnet.ts";
