import { DETERMINERS, PREPOSITIONS, wordSet } from "./words.ts";

const READING = wordSet(`analyse analyze ask assess audit browse calculate check compare compute
  count crawl describe detect determine diagnose diff discover display enumerate estimate examine
  explain explore extract fetch filter find forecast geocode get identify inspect lint list listen
  locate look lookup measure monitor observe obtain parse peek poll predict preview provide query
  read recall recommend retrieve return review scan scrape search see show suggest summarise
  summarize trace track validate verify view wait watch`);

const DELETING = wordSet(`clear delete destroy discard drop empty erase flush forget prune purge
  remove trash truncate uninstall wipe`);

/** Verbs that reach other people or their money, which a row may not leave out. */
export const COMMITTING =
  wordSet(`approve ban buy cancel charge deploy merge pay publish purchase refund
  revoke sell send share submit transfer withdraw`);

/** Verbs that say that something is done without saying what. */
const VAGUE = wordSet("administer do handle interact manage operate perform process use work");

const CHANGING = wordSet(`abandon abort absorb accept access accrue accumulate acknowledge acquire
  activate adapt add adjust admit adopt advance advertise advise alert align allocate allow alter
  amend amplify animate annotate announce answer appeal appear append apply appoint appraise approve
  archive arm arrange ascertain assemble assert assign assist attach attend attest authenticate
  authorise authorize autofill award backup bake ban begin bid bill bind blend block blur boil book
  bookmark boost boot bootstrap borrow bounce brainstorm breed brew bridge brighten bring broadcast
  build bump bundle burn buy call cancel capture carry carve cast catch change charge chart chat
  choose chop cite claim clean cleanup click climb clone close coach coerce collaborate collapse
  collect combine comment commit communicate compile complete compose compress conceal conclude
  condense conduct configure confine confirm conform connect conserve construct consult consume
  contact contest continue contribute control convert convey cook cool copy correct craft create
  credit crop cross-check crosspost customise cut darken deactivate deafen debit debug decide
  declare decline decode decompress decouple decrease decrement decrypt deduct dedupe deepen defend
  defer define defrost delegate delist deliver demote deny depict deplete deploy deposit deprecate
  derive descend design designate detach develop devise dial dictate dig dim disable disallow
  disappear disapprove disarm disburse discharge disclose disconnect discontinue discuss disengage
  dislike dismiss dispatch dispense dispose dispute dissolve distill distribute divide donate
  downgrade download downvote draft drag drain draw dub dump duplicate earn ease echo edit eject
  elect email embed emit employ emulate enable enact enclose encode encrypt end endorse enforce
  engage enhance enlarge enlist enqueue enrich enrol enroll ensure enter entitle equip escalate
  establish evaluate evict evolve exchange exclude execute exempt exit expand expedite expel expire
  explode export expose extend extrude fade favorite favourite feed file fill finish fire fix flag
  flatten flip fly focus fold follow forbid force forge fork format forward freeze fulfil fulfill
  fund gather generate give glue go govern grab grade grant greet group grow guess guide halt halve
  hand hang harvest heat hedge help hide highlight hire hold host hover hunt ignore import impose
  imprint improve incorporate increase increment indent index infer inform inherit inject input
  inquire inscribe insert inspire install instruct insure interpret interrupt introduce invert
  invest invite invoice invoke isolate issue iterate join judge jump keep kick kill knock label
  launch lay learn leave lend let lift like limit link liquidate load lock log logout loop loosen
  lose lower maintain make manipulate map mark mask match memorize mend mention merge message
  migrate mimic mint mirror mix modify morph motivate mount move mow multiply mute narrow navigate
  negotiate nominate note notify nudge obfuscate offboard offer omit onboard open opt order outline
  output outsource overhaul overlay override overwrite pack paint pair pan paraphrase park pass
  paste patch pause pay penalize permit persist personalise phone pick pin ping pitch place plan
  play pledge plot plug polish populate post pour power practise praise preheat preload prepare
  prescribe present preserve press prevent print proceed produce prolong promise promote prompt
  pronounce proofread propose protect prove provision publish pull punch purchase pursue push put
  qualify quarantine queue quit quiz quote raise rank rate reach react rebalance rebase reboot
  rebuild recap receive recharge recite reclaim recognise reconcile record recover redact redeem
  redirect redo reduce refer refine reflect reform refresh refund refuse regain register reimburse
  reinstate reject relate relax relay release remember remind remix rename render renew rent repair
  repay repeat replace replay reply report repost reproduce request reschedule rescue research
  resell reserve reset resign resize resolve respond restore restrict resume retain retire retouch
  retract retry retweet reveal reverse revert revise revive revoke reward rewind rewrite ring roll
  rollback rotate route rsvp run salvage sample save say scale schedule score scroll seal seed seek
  select sell send serve set settle setup share sharpen shift ship shorten shrink shuffle shut
  sideload sign silence simplify simulate sing sketch skip slice smooth snap snooze soften solve
  sort spawn speak specify spell spend spin split sponsor spray squash stabilise stage stake stamp
  standardise star start stash steer stick stitch stop store stream stretch strip subdivide submit
  subscribe substitute subtract summon supersede supervise supply surrender suspend swap sweep swipe
  switch sync synchronise tag take talk tally tap teach tear tell terminate test text think throw
  tick tidy tie tighten tilt tip toggle touch tow trade train transcribe transfer transform
  transition translate transmit transpose traverse treat triage trigger trim troubleshoot trust try
  tune turn tweak tweet type uncover underline understand undo unify unite unveil update upgrade
  uphold upload upscale upsert upvote vacuum vary vest vet visit void vote waive wake warn wash
  weigh widen wire withdraw withhold wrap write zip zoom`);

/** Verbs that a name or a sentence uses as a noun at least as often. */
const NOUN_LIKE = wordSet(`access alert answer audit award backup bid bill block book bookmark boot
  broadcast build bundle call change charge chart chat claim comment commit contact control count
  credit debug deposit design diff dispute draft email exchange feed file filter flag forecast
  format fund grade group guide heat help host index input invoice issue label like limit link lock
  log loop map mark match mention message monitor note offer order outline output park patch phone
  pin place plan post power present preview process prompt pull purchase query queue quote rate
  record refund release report request research return review reward route run sample schedule score
  seed setup stage star store stream supply tag test text tip trace track trade train transfer transition
  trigger tweet type view vote wire work zip appeal arm bridge contest dump harvest hedge hunt lift
  mask override pair pan pitch pledge ring sponsor stamp sweep trust vacuum`);

const VERB_ENDING = /^[a-z]{3,}(?:ify|[ilmnrt]ize|[lmnrt]ise|[gilnprtuv]ate)$/;
const FALSE_ENDING =
  /(?:expertise|premise|prise|sunrise|plate|state|private|accurate|corporate|mediate|priate|affiliate|ordinate|chocolate|adequate|senate|spotify|shopify|netlify|candidate|certificate)$/;

const known = (word: string): boolean =>
  READING.has(word) || CHANGING.has(word) || DELETING.has(word) || VAGUE.has(word);

/** Whether a lower-case word is a verb in the form that begins a row. */
export function isVerb(word: string): boolean {
  if (known(word)) return true;
  const stem = /^(?:un|re|pre|auto|bulk|batch|double|right)-?(.{3,})/.exec(word)?.[1];
  if (stem !== undefined && word !== "unread" && known(stem)) return true;
  return VERB_ENDING.test(word) && !FALSE_ENDING.test(word);
}

export const reads = (verb: string): boolean => READING.has(verb);
export const deletes = (verb: string): boolean => DELETING.has(verb);
export const commits = (verb: string): boolean => COMMITTING.has(verb);
export const isVague = (verb: string): boolean => VAGUE.has(verb);
export const isNounLike = (verb: string): boolean => NOUN_LIKE.has(verb);
export const isClearVerb = (word: string): boolean => isVerb(word) && !NOUN_LIKE.has(word);

/** The verb behind "create", "creates" or "creating". */
export function baseVerb(word: string): string | undefined {
  const lower = word.toLowerCase();
  if (isVerb(lower)) return lower;
  if (lower.endsWith("s")) {
    return [lower.slice(0, -1), lower.replace(/es$/, ""), lower.replace(/ies$/, "y")].find(isVerb);
  }
  if (!lower.endsWith("ing")) return undefined;
  const stem = lower.slice(0, -3);
  return [`${stem}e`, stem, stem.replace(/(.)\1$/, "$1")].find(isVerb);
}

const NEVER_VERBS = wordSet(`also always and are because deprecated given had has have here
  important is just never not note once only or requires takes there tool warning was whenever
  while`);

/** Whether an unlisted word stands where only a verb can, as in "Geocode an address". */
export function actsAsVerb(word: string, next: string | undefined): boolean {
  const lower = word.toLowerCase();
  return (
    /^(?:an?|the|all|your|any|existing|multiple)$/.test(next ?? "") &&
    /^[a-z-]{3,}$/.test(lower) &&
    !/(?:ly|ing|[^e]ed)$/.test(lower) &&
    !NEVER_VERBS.has(lower) &&
    !DETERMINERS.has(lower) &&
    !PREPOSITIONS.has(lower)
  );
}
