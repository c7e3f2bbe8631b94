/**
 * How one language refers to the slots of a question. Each entry is a regular expression that ignores case,
 * whose groups don't capture, and in which
 * - a space is white space, and `~` is optional white space;
 * - `{letter}` and `{number}` are a slot's label, perhaps in brackets;
 * - `{start}` and `{stop}` are the edges of a clause;
 * - `{option}`, `{answer}`, `{verdict}`, `{ordinal}` and `{and}` are the language's words for those.
 *
 * No entry may repeat without a bound: that is what keeps crafted text from slowing a run.
 */
export interface SlotPhrases {
  /** A character that any text in the language has. */
  readonly script: RegExp;
  /** Nouns for an option. */
  readonly option: string;
  /** Nouns that mean an option only beside a letter or a verdict: "answer B", but not "answer 3". */
  readonly answer: string;
  /** "Correct" and "wrong". */
  readonly verdict: string;
  readonly ordinal: string;
  /** What joins two labels. */
  readonly and: string;
  readonly because: string;
  /** The other words of an option such as "Both B and C are correct". */
  readonly filler: string;
  /** How each of `above` and `closing` begins. It is tried first, so that they are seldom built. */
  readonly opener: string;
  /** A whole option: "all of the above", "none of the above". */
  readonly above: readonly string[];
  /** A whole option that closes the list without pointing upwards: "none of these", "I don't know". */
  readonly closing: readonly string[];
  /** Prose that surely names a slot. Each has `{option}`, `{answer}` or `{verdict}` close to a label or an ordinal. */
  readonly mentions: readonly string[];
  /** Prose that may name a slot: it stops a reorder, but is too uncertain for a finding. */
  readonly hints: readonly string[];
  /** The same, but only in an option: "same as above". */
  readonly optionHints: readonly string[];
  /** The same, but only in an explanation: "number 2 is slower". */
  readonly explanationHints: readonly string[];
  /** The same, in an option or an explanation: words that stand in for an option, such as "the last two". */
  readonly standIns: readonly string[];
  /** Things that go by letters, so that "A and D" is an answer in its own right. */
  readonly lettered: string;
}

const LATIN = /[a-z]/i;

// These can be above something in the subject, or in the code that the question shows.
const STACKED =
  '(?:layer|level|floor|node|row|line|cell|frame|element|block|director|folder|parent|commit|class|scope|value|number|point|area|code|air|water|space|text)';

/** What follows "all" or "none" in "All of the methods above". The item-writing rules use it too. */
export const OF_THE_NOUNS_ABOVE = `(?:(?: of)? (?:the|these)(?: [a-z-]{2,20})?|(?= [a-z]{2,20} above (?:is|are) )) (?!${STACKED})[a-z-]{2,20}(?: listed| mentioned| given| named)? above`;

const english: SlotPhrases = {
  script: LATIN,
  option: 'options?|choices?|distractors?',
  answer: 'answers?|\\bans\\b|alternatives?(?! A[*])',
  verdict: 'correct|incorrect|right(?!-)|wrong',
  ordinal: 'first|second|third|fourth|fifth|sixth|last|1st|2nd|3rd|4th|5th',
  and: 'and|or|nor|but not',
  because: '(because|since|as|which) ',
  filler:
    'both|neither|either|only|just|all|of|the|is|are|true|false|valid|above|together|apply|applies|occurs?|happens?|possible|reasons|can be( used)?',
  opener:
    "other\\.?$|something else|(all|none|any|each|both|n?either) (of|the|one|two|three|four|five|are|is|above|listed|mentioned|{option}|{answer}|statements|[a-z]{2,20} above)|(i )?do(n['’]| no)t know|i(['’]| a)m not|not (sure|enough)|(it )?can(no|['’])t be|insufficient i",
  above: [
    '(all|none|any|each)( (one|two|three|four|five))?( of)?( the)?( ({option}|{answer}|statements))?( listed| mentioned)? above',
    `(all|none|any|each)${OF_THE_NOUNS_ABOVE}`,
    '(all|none|any|each)( of)? the above [a-z]{2,20}s',
    '(all|none|any)( of)? the (preceding|previous|foregoing|above-?mentioned|aforementioned)',
  ],
  closing: [
    '(all|none|both|neither)(( of)?( the)? ({option}|{answer}))? (is|are) {verdict}',
    '(all|none|any|both|n?either) of (these|those|the (others|mentioned|listed)|the( other| listed| given)? ({option}|{answer}))',
    '(all (three|four)|other|something else)(?=\\.?$)',
    "(i )?(don['’]t|do not) know|(i['’]m |i am )?not sure",
    "(it )?(cannot|can['’]t) be determined|(not enough|insufficient) information",
  ],
  mentions: [
    '({option}|{answer}) {letter}',
    '{option} (#|no\\. |number )?{number}(?! (are|were)\\b)',
    // "Adam is the first choice for most models" is an idiom.
    '(?<!(is|are|was|be|as|remains|often|usually|not|always) )the {ordinal}( two| three| {and} (the )?{ordinal})? {option}(?! (for|of|when|in|to|that|you|we|is (to|usually|often)|by default|(is |are |gets )?(parsed|passed|overrid\\w{2,3}))\\b)(?!(?<=first choice) (is|would be|remains) (?!({verdict}|not|too|only|also|true|false)\\b))',
    '(the |{start}){ordinal} {option} is (the )?{verdict}',
    'the {ordinal} {answer} (is (the )?{verdict}|describes|confuses)',
    '{verdict} ({option}|{answer}|one) is the {ordinal}( one| {option})?{stop}',
    '({answer}|({verdict}|best) ({option}|one))( is:?| (must|should|would) be|:) {letter}{stop}',
    '({start}|(so|only|thus|hence|therefore|but|why) )(both )?{letter}((,| {and}) {letter}){0,3} (is|are) (both |all |also |not |the )?({verdict}|best {answer})',
  ],
  hints: [
    '(while|whereas|unlike|but|than|because|so|only) {letter}(?=[\\s,.])',
    'the ({ordinal}|previous|preceding|next|top|bottom|middle|final|former|latter)( two| three)? {option}',
    'the {ordinal}( two| three)? ({answer}|statements?)',
    '{start}the {ordinal}( one| two| three) (is|are) (both |all )?({verdict}|true|false)',
    '({option}|{answer}) (above|below)',
    '({option}|{answer}) [(]?(i{1,3}|iv)[)]?(?=[\\s,.])|{start}(#|index )?{number} is {verdict}',
    'the first is .{1,80} the second is|the last is ({verdict}|true|false)',
    '{answer} (#|number ){number}|answers {number} {and} {number}',
    '{option} ([a-h][-–/][a-h]|one|two|three|four|listed (first|last))',
    '{start}(the ({ordinal}|top|bottom) one|{verdict}: {letter}{stop}|and {letter} (is|are))',
  ],
  optionHints: [
    '^(all|none|any|each|both|n?either)( [a-z-]{1,20}){1,5} (above|below)({stop}| (is|are|can|will|appl(y|ies)|works?))',
    'the (above|below|foregoing)(?!-)|(as|see|both|neither|two|three) (above|below){stop}',
    '^(all|none|any|both) of the following{stop}|^ditto|^{letter} only{stop}',
    'the (previous|preceding)( one| two)?{stop}|^{letter} (through|to) {letter}',
    '^(both |only )?the (first|last) (two|three){stop}|^(both |only )?the {ordinal} {and} (the )?{ordinal}{stop}',
    '(same as|except|but not|opposite of|in addition to|^like|^as in|^as|^not|^only) {letter}{stop}',
    '^(both|neither|either|all|none|any|each)( one| ways?| (of )?(them|these|those|the (two|three|four|rest|others))| two| three| {option}| {answer})?( (is|are) (true|false|valid)| works?| appl(y|ies)| equally| together| at once)?{stop}',
    '^(exactly )?(the )?(same|opposite|reverse|converse)( (thing|one|approach|setup|way))?({stop}| (but|except|plus|only|yet|with|without)| (as|of) (before|that|this|{number}{stop}))|^(likewise|similarly|as before|like before|idem|vice versa|the other way)',
    '^(that|this|those|these)(,| plus| but| and also)|^(also|plus),? |^(…|\\.\\.\\.)~(and|but|or)|^(all|everything|anything|nothing)( else{stop}| (but|except)( for)? ({number}|one|{ordinal}){stop})',
    '(listed|mentioned|stated|given|shown|described|named|everything|anything|nothing) (above|below|earlier|previously|so far|before{stop}|here{stop})|(previously|already) (listed|mentioned)|^(everything|all|none|nothing) (listed|mentioned)|aforementioned|above-?mentioned|^above{stop}',
    '(same as|identical to|similar to|^like|^as in) ({letter}|{number}) (but|with|without|except|plus|and)|^(both|only|neither|either) {number}( {and} {number})?{stop}',
  ],
  explanationHints: [
    '(pick|choose|select|mark|hence|thus|therefore|not|so),? ({letter}|(number |no\\. |#){number})~([.:]|$)|{start}(number |no\\. |#|item |(?=[(])){number} (is|are|was|and|[a-z]{3,12}s)',
    '({option}|{answer}|one) (at|in) (index|position|slot)|{answer} {number} (is|was)|{answer} is (number |#){number}|(listed|comes|appears) (first|last){stop}|{start}(first|last) (one|two|three|is)',
    'the ({ordinal}|top|bottom|middle) (items?|entry|entries|bullet|line|response|claim|definition|description)s? (is|are|in the list)',
  ],
  standIns: [
    "the ({ordinal}|former|latter|previous|preceding|penultimate)( ones?| two| three| pair)?(( {and}|,) (the )?{ordinal})?({stop}| (is|are|was|were|has|have|does|do|would|will|can|cannot|could|only|both|all|also|just|but|plus|of (these|them|those)|(is|are|does|do)n['’]t)(?!-))",
    '{start}(but |and |while |whereas |only )?the ({ordinal}|former|latter)( (one|two|three) (describe|confuse|ignore|refer|fail|miss|name|mix|get|use|make|need)| (one )?[a-z]{2,12}[^su\\s]s(?! (are|were|of|have|in)\\b))',
    'the (top|bottom|middle|next|final) (one|two|three)({stop}| (is|are))|the ones? (above|below|before|after)( it| this)?{stop}',
  ],
  lettered:
    '\\b(?:vitamin|blood (?:type|group)|hepatitis|grade|letter|note|chord|column|language(?! model)|figure|diagram|picture)s?\\b',
};

const chinese: SlotPhrases = {
  script: /[\u4E00-\u9FFF]/,
  option: '选项|選項|备选项|干扰项',
  answer: '答案|(故|[应應]|本[题題]|因此|所以)[选選]|[项項]',
  verdict: '不?正[确確]|错误|錯誤|不?[对對]|[错錯]',
  ordinal: '第~[一二三四五六1-6]~[个個]?|最[后後]一?[个個]?|[前后後][两兩三][个個]|(?<=[项項])[一二三四]',
  and: '和|与|與|及|以及|或|或者|跟',
  because: '因为|因為',
  filler: '都|均|皆|全|是|为|為|不|非|既|也|只有|仅|僅|[两兩二]者|的|可以|同时|同時|成立|说法|說法|可',
  opener: '以上|全?[都均皆]|上[述面]|前述|所有|全部|[这這]些|其他|我?不[知确確]|[无無]法',
  above: [
    '(以上|上述|上面|前述)的?(所有|全部|各|[三四几幾]|任何一|任一)?[个個种種者]?的?({option}|{answer}|[说說方做]法|[叙敘描]述|[内內]容|情[况況]|原因)?(全部|全都|[都均皆全])[不没沒]?(是|非|有|[无無会會能选選]|有?可能|可以?|包[括含]|需要)?({verdict})?的?',
    '(以上|上述)(所有|各|任何一|任一)({option}|{answer}|内容|內容)?',
    '(所有|全部)(以上|上述)的?({option}|{answer}|内容|內容)?',
  ],
  closing: [
    '(这些|這些|其他{option})[都均]不?(是|{verdict})|(全部?)?[都均皆]({verdict})',
    '我?不(知道|[确確]定)|[无無]法([确確]定|判[断斷])',
  ],
  mentions: [
    '({option}|答案)~({letter})',
    '{option}~{number}(?!~[个個种種])',
    '{letter}~({option}|[项項](?!目))',
    '{option}[一二三四](?![般个個样樣定起直致些种種旦次])',
    '({ordinal}){option}(?!卡)',
    '(答案|{verdict}的?{option})[应應]?[该該]?[是为為选選:：]~{letter}{stop}',
    '(故|[应應]|本[题題]|因此|所以)[选選]~{letter}{stop}',
    '答案】~{letter}{stop}|{letter}~[是为為]{verdict}的?(答案|{option})',
    '{start}(所以|因此|只有|故|而)?~{letter}(~({and}|、)~{letter}){0,3}~[都均]?是?({verdict})的?{stop}',
  ],
  hints: [
    '({ordinal})答案',
    '([上下前后後]一[个個]|上面的?|上述){option}',
    '[选選]择?~{letter}{stop}|故[选選]~{letter}|排除~{letter}|{start}[a-e]{2,4}[都均]?{verdict}',
  ],
  optionHints: [
    '^(以上|上述|前述|同上)|^(以下|下列)(全部|[都均皆])|^[a-e]{2,4}[都均皆]|^前[两兩二三][者项項个個]',
    '(除了?|同)~{letter}|[与與和]~{letter}~(相同|一样|一樣)',
    '^([两兩二三]者|[两兩三][个個种種项項])?[都均皆全][不没沒]?(是|可以?|行|有|要|非|{verdict})?{stop}|^([两兩二三]者(兼有|兼具|之一)?|全部|[同一][样樣]|相同|反之|相反){stop}|^[前后後]者|(上面|前面|上述|以上)(所?[列提说說述]|的?所有|的?全部)|[同如]上(?![下传傳游])|同前|除了?({ordinal})[项項]?[之以]?外|[与與和跟同](上|前)(面|者|述|一?[项項个個条條])|[甲乙丙][和与與、及][乙丙丁]',
  ],
  explanationHints: [
    '{start}[甲乙丙丁][项項是为為正错錯对對不]|[选選][甲乙丙丁①-⑥]|[选選]{number}{stop}|[前后後]者',
  ],
  standIns: [
    '(第~[一二三四五1-5]|最[后後]一|[前后後][两兩二三]|[上下]一)~([项項条條种種][都均]?(不|{verdict}|才|[说說]法)|[个個者](?=[都均才则則是为為不也和与與、]|{verdict}|描述|混淆|[说說]|{stop})|[项項]{stop})|(最[后後]一|[前后後][两兩三])[项項]|(首|末)[项項]{verdict}',
  ],
  lettered: '维生素|維生素|血型|肝炎|字母|等级|等級|语言|語言|[图圖]中|如[图圖]',
};

const japanese: SlotPhrases = {
  script: /[\u3040-\u30FF\u4E00-\u9FFF]/,
  option: '選択肢|オプション',
  answer: '答え|解答|回答|正解|正答',
  verdict: '正しい|正しくない|不?正解|誤り|間違い',
  ordinal: '最初|最後|[1-6１-６一二三四五六]~(番目|つ目)',
  and: 'と|および|及び|または|か|も|・',
  because: 'です|である|だ|で',
  filler: 'の|が|は|も|両方|とも|どちら|いずれ|のみ|だけ|です|である|で|ない|ありません|すべて|全て',
  opener: 'すべて|全て|上|以上|前述|これら|いずれ|どれ|該当|[わ分]か|判断',
  above: [
    '(上記|以上|上|前述)の?({option})?の?(うち)?(すべて|全て|全部|いずれ|どれ)(でも|にも|も|か|が|に)?(該当|当てはま)?(しない|しません|する|らない|りません|る|ない|なし|ありません|{verdict})?(です)?',
    '上記以外|上記の?(どれも|いずれも)違う|上記に(該当なし|該当しない)',
  ],
  closing: [
    '(これらの)?(いずれ|どれ)でもない|これら(の)?すべて|該当なし|(すべて|全て){verdict}',
    '(わ|分)か(らない|りません)|判断できない',
  ],
  mentions: [
    '({option}|{answer})~{letter}',
    '選択肢~{number}(?!~[つ個])',
    '{letter}~の{option}',
    '({ordinal})の選択肢(?!とし|にな|です|で[あは])',
    '{answer}[はが:：]、?~({letter}|{number}~番|(?=[(（①-⑥]){number}){stop}',
    '({start}|したがって|よって){letter}(~({and}|、)~{letter}){0,3}~[はがも]({verdict})',
  ],
  hints: [
    '({ordinal}|[前次上下])の({option}|{answer})',
    'オプション~{number}|{start}{number}~番?[はがも]{verdict}',
  ],
  optionHints: [
    '^(上記|同上|前述|下記|最初の[2-3２３二三]つ)',
    '{letter}~(と同じ|以外)',
    '^(その)?(両方|両者|どちら|いずれ|どれ|すべて|全て|全部)(とも|も|でも|か)?(ない|ありません|{verdict})?(です)?{stop}|^(前者|後者|同様|その逆)|^同じ(だが|ですが|{stop})|[上前](と同[じ様]|に(挙げ|示し|述べ))|上記|上述',
  ],
  explanationHints: ['前者|後者|{start}[①-⑥]|{number}~番[はがをも]'],
  standIns: [
    '({ordinal})(の(もの|[2-3２３二三]つ))?(だけ|のみ)?([はがもと]|以外|{stop})|[前後上下]の[2-3２３二三]つ',
  ],
  lettered: 'ビタミン|血液型|肝炎|文字|言語|図',
};

const korean: SlotPhrases = {
  script: /[\uAC00-\uD7A3]/,
  option: '선택지|보기|선지|옵션',
  answer: '정답|답변|답',
  verdict: '정답|오답|맞[다음습는]|옳[다음습은]|틀[렸린림]',
  ordinal: '(첫|두|세|네|다섯)~번째|마지막',
  and: '와|과|및|또는|그리고|나',
  because: '입니다|이다|이며|번',
  filler: '모두|둘|다|만|이|가|은|는|번|입니다|이다|니다|임|아님|아니다|아닙',
  opener: '모두|위|상기|이상|정답|해당|이 |모[르름]|알',
  above: [
    '(위|상기|이상)의?~(({option}|항목|내용|답|것)들?)?~(중에?)?~(모두|전부|모든~(것|항목|사항|{option}|{answer}|내용)|어느~것도|아무것도|(정답|답|해당(~사항)?|(?<=중~))~없[음다])(~(다|해당|정답|맞음|맞다|옳다|아님|아니다|아닙니다|없음|해당~없음|해당하지~않음|해당되지~않음))?(입니다|이다|됨|함|한다)?',
  ],
  closing: [
    '(정답|해당(~사항)?)~없음|이~중~(어느~것도~아님|없음)|모두~{verdict}',
    '모르겠[다음]|모름|알~수~없[다음]',
  ],
  mentions: [
    '({option}|{answer})~{letter}',
    '(선택지|보기|선지)~{number}(?!~(개|가지))',
    '({letter}|{number}~번)~{option}',
    '({ordinal})~(선택지|보기|선지)(?!로|입니다|이다)',
    '{answer}[은는:]~({letter}{stop}|{number}~번(?!~?째)|(?=[①-⑥]){number})',
    '({ordinal})~옵션[은이]~({verdict})',
    '({start}|따라서 )({letter}|{number}~번)(~({and}|,)~{letter}){0,3}~[이가은는]~({verdict})',
  ],
  hints: ['({ordinal}|이전|다음|위의?)~({option}|{answer})', '옵션~{number}', '{start}{number}~번[은이]'],
  optionHints: [
    '^(위의|위와|위 |상기|상동)',
    '{letter}~([와과]~(같|동일)|[을를]?~제외)',
    '^(둘|셋|양쪽|두~가지|모두|전부)~(다|모두)?~(아님|아니다|아닙니다|해당|{verdict})?{stop}|^(전자|후자)(만|{stop})|^(동일|같)(하지만|하나|지만|으나)|^(앞의|앞서|앞과|이전과~[같동]|위에서?~(나열|언급))',
  ],
  explanationHints: ['후자[는가]|{start}[①-⑥]|{number}~번[은이을과도]'],
  standIns: [
    '({ordinal})(~(것|항목))?([은는이가와과만도]|를~제외|{stop})|(처음|앞의|뒤의|마지막)~(두|세)~(개|가지|항목)|(처음|마지막)~둘',
  ],
  lettered: '비타민|혈액형|간염|문자|언어|그림',
};

const spanish: SlotPhrases = {
  script: LATIN,
  option: 'opci[oó]n|opciones|incisos?',
  answer: 'respuestas?|alternativas?|letra',
  verdict: '(in)?correct[ao]s?|err[oó]neas?',
  ordinal: 'primeras?|segunda|tercera|cuarta|quinta|[uú]ltimas?',
  and: 'y|o|ni|como',
  because: '(porque|ya que|pues) ',
  filler: 'tanto|amb[ao]s|s[oó]lo|solamente|ni|las?|son|es|(verdader|ciert|fals|v[aá]lid)[ao]s?',
  opener: 'tod[ao]s? |amb[ao]s|ningun|nada |cualquiera |no (lo )?s[eé]',
  above: [
    '(tod[ao]s?|ningun[ao]|nada|cualquiera)( de)? (l[ao]s|lo)( ({option}|{answer}|afirmaciones))? (anterior(es)?|de arriba|mencionad[ao]s?( anteriormente| arriba)?)',
  ],
  closing: [
    '(tod[ao]s|ningun[ao])( de)? (est[ao]s|las (otras|dem[aá]s))',
    '(todas|ambas|ninguna)(( de)? las ({option}|{answer}))? (son|es) {verdict}',
    'no (lo )?s[eé]|no se puede determinar',
  ],
  mentions: [
    '({option}|respuestas?|alternativas?) {letter}',
    '{option} (n[uú]mero )?{number}',
    '(?<!(es|ser|como|siendo) )las? (dos )?{ordinal} {option}(?! (para|de|cuando|en|que)\\b)',
    'la {ordinal} ({option}|{answer}) es (la )?{verdict}',
    '({answer}|({option}|{answer}|la) {verdict})( es:?|:) (la )?(letra )?{letter}{stop}',
    '{start}(las? )?{letter}((,| {and}) (la )?{letter}){0,3} (es|son) (la )?{verdict}',
  ],
  hints: [
    '(mientras que|pero|a diferencia de) {letter}',
    '{ordinal} ({option}|{answer})|la opci[oó]n a (es|no)',
    '({option}|{answer}) (anterior(es)?|siguiente|de arriba)',
  ],
  optionHints: [
    '(l[ao]s?|dos|tres|ambas) anterior(es)?( son| es|{stop})',
    '^(s[oó]lo )?las (dos|tres) {ordinal}( son|{stop})',
    '(igual que|excepto|salvo) (la )?{letter}{stop}',
    '^(amb[ao]s|l[ao]s (dos|tres)|ningun[ao]|tod[ao]s|cualquiera)( cosas| {option}| de (ell[ao]s|l[ao]s (dos|tres)))?{stop}|^(lo mismo|l?[ae]l? mism[ao]|igual|lo contrario|[ií]dem)({stop}| pero| que (antes|arriba))|(mencionad|indicad|listad|enumerad|dich)[ao]s? (arriba|antes|anteriormente)|de arriba{stop}',
  ],
  explanationHints: [
    '(la|el) (n[uú]mero )?{number} (es|no)|(elige|elija|marca|es|no) la ({letter}|{number}){stop}|{start}la {letter} (es|no)',
  ],
  standIns: [
    '(las?|el|los?) (dos |tres )?({ordinal}|primer[oa]s?|segundo|tercero|cuarto|[uú]ltimos?|anterior(es)?)( dos| tres)?({stop}| (es|son|no|se|y|pero|describe|confunde|ignora))',
  ],
  lettered: 'vitamina|sangu[ií]ne|hepatitis|letra|lenguaje|figura|imagen',
};

const portuguese: SlotPhrases = {
  script: LATIN,
  option: 'op[cç][aã]o|op[cç][oõ]es|alternativas?',
  answer: 'respostas?|letra|gabarito',
  verdict: '(in)?corret[ao]s?|errad[ao]s?|certas?',
  ordinal: 'primeiras?|segunda|terceira|quarta|quinta|[uú]ltimas?',
  and: 'e|ou|nem|quanto|como',
  because: '(porque|pois|j[aá] que) ',
  filler: 'tanto|amb[ao]s|apenas|somente|s[oó]|nem|as|s[aã]o|est[aã]o|est[aá]|é|(verdadeir|fals)[ao]s?',
  opener: 'tod[ao]s |amb[ao]s|nenhum|qualquer |tudo |n\\.?d|n[aã]o sei',
  above: [
    '(tod[ao]s( [ao]s)?|(nenhuma?|qualquer( uma?)?) d[ao]s)( ({option}|{answer}|itens|afirma[cç][oõ]es))? (anteriores|acima)',
    'tudo( o que (est[aá]|foi dito))? acima|n\\.d\\.a',
  ],
  closing: [
    'nenhuma? (dest|dess)[ae]s|todas (estas|essas)|nenhuma das (outras|{option}|{answer})',
    '(todas|ambas|nenhuma)( as ({option}|{answer}))? (s[aã]o|est[aã]o|est[aá]|é) {verdict}|nda(?=\\.?$)',
    'n[aã]o sei',
  ],
  mentions: [
    '({option}|respostas?) {letter}',
    '{option} (n[uú]mero )?{number}',
    '(?<!(é|ser|como|sendo) )as? (duas )?{ordinal} {option}(?! (para|de|quando|em|que|ao?|é|foi|seria)( |$))',
    'a {ordinal} ({option}|{answer}) (é|est[aá]) (a )?{verdict}',
    '({answer}|({option}|{answer}) {verdict})( é:?|:) (a )?(letra )?{letter}{stop}',
    '{start}(a )?(letra )?{letter}((,| {and}) {letter}){0,3} (é|s[aã]o|est[aá]|est[aã]o) (a )?{verdict}',
  ],
  hints: [
    '(enquanto|mas) {letter}',
    '{ordinal} ({option}|{answer})',
    '({option}|{answer}) (anterior(es)?|seguinte|acima|abaixo)',
  ],
  optionHints: [
    '(d?[ao]s?|duas|ambas) (anterior(es)?|acima)( s[aã]o| est[aã]o|{stop})',
    '^(apenas |somente )?as (duas|tr[eê]s) {ordinal}( s[aã]o| est[aã]o|{stop})',
    '(igual [aà]|exceto) (a )?{letter}{stop}',
    '^(amb[ao]s|[ao]s (duas|dois|tr[eê]s)|nenhuma?|tod[ao]s|qualquer uma?)( {option}| del[ae]s| d[ao]s (duas|dois|tr[eê]s))?{stop}|^([ao] mesm[ao]|igual|o contr[aá]rio)({stop}| mas| que (antes|acima))|(mencionad|citad|listad|dit)[ao]s? (acima|antes|anteriormente)',
  ],
  explanationHints: ['{start}a (n[uú]mero )?{number} (é|est[aá]|n[aã]o)|letra {letter}'],
  standIns: [
    '[dn]?[ao]s? (duas |dois |tr[eê]s )?({ordinal}|primeiros?|segundo|terceiro|quarto|[uú]ltimos?|anterior(es)?)( duas| dois| tr[eê]s)?({stop}| (é|s[aã]o|est[aá]|est[aã]o|n[aã]o|e|mas|descreve|confunde|ignora))',
  ],
  lettered: 'vitamina|sangu[ií]ne|hepatite|letra|linguagem|figura|imagem',
};

const french: SlotPhrases = {
  script: LATIN,
  option: 'options?|choix',
  answer: 'r[eé]ponses?|propositions?',
  verdict: '(in)?correcte?s?|fausses?|faux|justes?|exactes?|bonnes?',
  ordinal: 'premi[eè]re?s?|deuxi[eè]me|seconde?|troisi[eè]me|quatri[eè]me|derni[eè]re?s?',
  and: 'et|ou|ni',
  because: '(car |parce |puisqu)',
  filler: "[aà] la fois|les|la|deux|ni|seulement|uniquement|seule?s?|sont|est|n['’]est|vraie?s?",
  opener: 'tou[ts]|aucun|rien |je ne ',
  above: [
    '(toutes [lc]es|tous [lc]es|aucune? (des|de ces)) ({option}|{answer}|affirmations|[eé]l[eé]ments)( mentionn[eé]e?s)? (ci.dessus|pr[eé]c[eé]dent(e?s))',
    '(tout|rien de|rien de tout|aucune? de) ce qui (pr[eé]c[eè]de|est ci-dessus)',
    '(toutes les|tous les|aucune? des) (pr[eé]c[eé]dent(e?s)|ci-dessus)',
  ],
  closing: [
    '(aucune? de|toutes|tous) ces ({option}|{answer})',
    '(toutes les|aucune( des)?) {answer}',
    'je ne sais pas',
  ],
  mentions: [
    '({option}|r[eé]ponses?) {letter}',
    '{option}(?<!ns) (n°~|num[eé]ro )?{number}',
    '(?<!(est|[eê]tre|comme|reste) )(la|le|les deux) {ordinal} {option}(?! (pour|de|quand|en|que|qui)\\b)',
    '(la|le) {ordinal} ({option}|{answer}) est (la )?{verdict}',
    '({answer}|({option}|{answer}) {verdict})( est|~:) (la )?{letter}{stop}',
    '({start}|proposition ){letter}((,| {and}) {letter}){0,3} (est|sont) (la )?{verdict}',
  ],
  hints: [
    '(tandis que|alors que|mais) {letter}',
    '(la|le|les|deux) {ordinal} ({option}|{answer})',
    '({option}|{answer}) (pr[eé]c[eé]dente?s?|ci-dess(us|ous))',
    'propositions? ({letter}|{number})',
  ],
  optionHints: [
    'ci-dess(us|ous)|ce qui pr[eé]c[eè]de|^idem|^les (deux|trois) {ordinal}( sont|{stop})',
    '(comme|sauf) (la )?{letter}{stop}',
    "^((tou(te)?s )?les (deux|trois)|aucune?|tou(te)?s|(ni )?l['’]une? (ni|et|ou) l['’]autre)( des (deux|trois)| [aà] la fois)?{stop}|^(l[ae] m[eê]me( chose)?|pareil|identique|l['’]inverse|le contraire)({stop}| mais)|(cit|mentionn|list)ée?s? (plus haut|pr[eé]c[eé]demment)",
  ],
  explanationHints: ["la (n°~)?{number} (est|n['’]est)"],
  standIns: [
    "(l[ae]|les|des|cette|ce) (deux |trois )?({ordinal}|pr[eé]c[eé]dente?s?)({stop}| (est|sont|ne|n['’]est|et|mais|d[eé]crit|confond|ignore))",
  ],
  lettered: 'vitamine|sanguin|h[eé]patite|lettre|langage|figure|sch[eé]ma',
};

const german: SlotPhrases = {
  script: LATIN,
  option: 'option(en)?|antwort(option|m[oö]glichkeit)(en)?|auswahlm[oö]glichkeit(en)?',
  answer: 'antwort(en)?|l[oö]sung',
  verdict: '(richtig|falsch|korrekt)(en?)?',
  ordinal: '(erste|zweite|dritte|vierte|f[uü]nfte|letzte)n?',
  and: 'und|oder|noch|als auch|sowie',
  because: '(weil|da|denn) ',
  filler: 'sowohl|weder|entweder|beide|nur|die|sind|ist|treffen|trifft|zu|zutreffend|stimmen|wahr',
  opener: 'alles? |beide|kein|nichts |ich |wei[ßs]',
  above: [
    '(alles?|kein(e|es|er|s)|nichts)( (der|des|die|das|von den|von dem|vom))? (oben~(genannte|stehende|aufgef[uü]hrte|erw[aä]hnte)|obige|vorherige|vorstehende|vorgenannte|vorangegangene|zuvor genannte)[ns]?( (punkte|aussagen|m[oö]glichkeiten))?',
    '(alle|keine der) ({option}|{answer}) oben',
  ],
  closing: [
    '(nichts|keine[s]?|alles) davon|(alle|keine der) genannten|keine (dieser|der) {answer}',
    '(alle|beide|keine)( {answer})? (sind|ist) {verdict}',
    '(ich )?wei(ß|ss) (es )?nicht',
  ],
  mentions: [
    '({option}|antwort(en)?) {letter}',
    '({option}|antwort) (nr\\. |nummer )?{number}(?! (ist|w[aä]re) (zu|um))',
    '(?<!(ist|als|oft|meist|bleibt) )(die|der) (beiden )?{ordinal} {option}(?! (f[uü]r|bei|wenn)\\b)',
    'die {ordinal} ({option}|{answer}) ist (die )?{verdict}',
    '({answer}|{verdict}( {option})?)( ist:?| lautet:?|:) {letter}{stop}',
    '{start}(nur )?{letter}((,| {and}) {letter}){0,3} (ist|sind) (die )?{verdict}',
    '(daher|deshalb|also|somit) ist {letter} {verdict}',
  ],
  hints: [
    '(w[aä]hrend|aber) {letter}',
    '({ordinal}|vorherigen?|obigen?|n[aä]chsten?) ({option}|{answer}|aussagen?)',
  ],
  optionHints: [
    'oben~genannt(e[ns]?)?|obige[ns]?|(wie|siehe) oben|^(nur )?die ({ordinal} (beiden|zwei|drei)|beiden {ordinal})( sind|{stop})',
    '(wie|au(ß|ss)er) {letter}{stop}',
    '^(beides?|keine[rs]?|alle[s]?|weder~[,.…]{0,3}~noch|sowohl als auch)( (von|der) (beiden|beidem|ihnen|drei)| drei| zusammen)?{stop}|^(das~(selbe|gleiche)|dieselbe|derselbe|genauso|ebenso|das gegenteil|umgekehrt)({stop}| aber| nur| wie (zuvor|vorher))|(oben|zuvor) (aufgef[uü]hrt|erw[aä]hnt|genannt|stehend)(e[ns]?)?',
  ],
  explanationHints: ['(nummer|nr\\.|antwort) {number} (ist|stimmt)'],
  standIns: [
    '(erstere|letztere)[srn]?|(die|der|das|den) (beiden |zwei |drei )?({ordinal}|vorherigen?)( beiden| zwei| drei)?({stop}| (ist|sind|und|aber|stimmt|beschreibt|verwechselt|ignoriert))',
  ],
  lettered: 'vitamin|blutgruppe|hepatitis|buchstabe|sprache|abbildung|laufwerk',
};

const russian: SlotPhrases = {
  script: /[\u0400-\u04FF]/,
  option: 'вариант(а|ы|е|ов|ах|ом)?( ответа)?|опци[яию]',
  answer: 'ответ(а|ы|е|ов|ах)?|пункт(а|ы|е)?',
  verdict: '(не)?(верн|правильн)(ый|ые|ым|ы|о|а)|(не)?(верен|правилен)|ошибочен',
  ordinal: '(перв|втор|четв[её]рт|пят)(ый|ой|ом|ого|ые)|трет(ий|ьем|ьего)|последн(ий|ем|его|ие)',
  and: 'и|или|ни|так и',
  because: '(потому|так как|поскольку) ',
  filler: 'и|оба|обе|как|ни|только|являются|подходят',
  opener: 'вс[её] |верн|оба|ни|любо|нет |(я )?не знаю',
  above: [
    '((верн[оы] )?вс[её]|(ни (один|одно|одна)|ничего|ничто|любо[ей])( {option})? из)( из)?( {option})? (выше~(перечисленн|указанн|упомянут|названн|сказанн)|перечисленн|предыдущ)(ое|ые|ого|ых|ие|их)( выше)?',
    '(вс[её]|(ничего|ни один) из) (указанн|привед[её]нн)(ое|ые|ого|ых) выше',
    '(все|ни один из) ({option}|{answer}) выше',
  ],
  closing: [
    'ничего из этого|ни один из (них|этих)|нет {verdict} ответа|нет (верного|правильного) ответа',
    '(все|оба)( {option}| {answer})? {verdict}|верны (все|оба)',
    '(я )?не знаю',
  ],
  mentions: [
    '({option}|ответ(а|ы|е|ов|ах)?) {letter}',
    '{option} (№~|номер )?{number}',
    '(?<!(это|как|[—–]) ){ordinal}( два)? {option}(?! (для|при|алгоритма|модели|кода))',
    '{ordinal} {answer} {verdict}|{verdict} ({answer}|{option})(:| [—–-]) {ordinal}{stop}',
    '({answer}|{verdict} {option})(:| [—–-]| это) {letter}{stop}',
    '{start}{letter}((,| {and}) {letter}){0,3}( [—–-])? {verdict}',
  ],
  hints: [
    '(тогда как|в отличие от) {letter}',
    '({ordinal}|предыдущ(ий|ем|его|ие))( два)? ({option}|{answer})',
    '{answer} ({letter}|№~{number})',
  ],
  optionHints: [
    '(выше|ниже)(перечисленн|указанн)[а-я]{2,3}|(указанн|перечисленн)[а-я]{2,3} выше|^оба (варианта|ответа)',
    '^({verdict} )?(только )?{ordinal} (два|три|и {ordinal}){stop}',
    '(как|кроме|что и)( в)? {letter}{stop}',
    '^(оба|обе|вс[её]|ни од(ин|но|на)|любой|(и|ни) то,? (и|ни) другое)( три| сразу| из (них|двух))?{stop}|^(то же( самое)?|так же|аналогично|наоборот)({stop}| но)|(как|см\\.) выше',
  ],
  explanationHints: ['(номер |№~){number}'],
  standIns: [
    '({ordinal}|(перв|втор)(ая|ое|ых|ого)|треть[яе]|последн(яя|ее|их)|предыдущ(ий|ее|ие|его))( дв(а|е|ух)| тр(и|[её]х))?({stop}| ([—–-]|это|не|и|{verdict}|описыва[ею]т|пута[ею]т|явля[ею]тся))',
  ],
  lettered: 'витамин|крови|гепатит|букв|язык|рисун',
};

/** Signs that the options spoken of are those of a program or a market, and not the question's own. */
export const OTHER_KINDS_OF_OPTION =
  /command.line|\bCLI\b|(?:^|[\s`])--?[a-z]|\b(?:flags?|menus?|drop-?down|argv|getopts?|argparse|DHCP|strike price|(?:call|put|stock) options?|ballots?|ranked.(?:choice|voting))\b|命令行|菜单|コマンドライン|명령줄|командн/i;

/** A stem that asks for a kind which often goes by a letter: a class of fire, a category of licence, a key. */
export const ASKS_FOR_LETTERED_KIND =
  /\b(?:which|what)\b.{0,24}\b(?:class(?:es)?|categor(?:y|ies)|digits?|keys?|zones?|series|(?:type|part|group|phase)s?(?! of))\b|cat[eé]gor[ií][ae]\b|klasse|категори|класс/i;

/** The commonest references in languages that the table lacks: they stop a reorder, but give no finding. */
export const IN_OTHER_LANGUAGES = {
  option:
    /(?:le|delle|dei) precedenti|bovenstaande|ovanstående|ovenstående|powyższ|výše uveden|de mai sus|yukarıdaki|(?:semua|jawaban) .{0,12}di ?atas|(?:án|ý|câu) trên|вище(?:зазнач|перелі)|παραπάνω|उपरोक्त|उपर्युक्त|ما سبق|^(?:hepsi|tümü|hiçbiri|(?:her )?ikisi(?: de)?|entramb[ei]|nessun[oa]|allebei|geen van beide|keduanya|cả hai)\.?$/i,
  explanation:
    /\b[A-E]['’](?:d[iı]r|n[iı]n|y[iı])|(?:[iİ]lk|[iİ]kinci|üçüncü|son) (?:iki )?(?:seçenek|şık)|(?:prima|seconda|terza|ultima) (?:opzione|risposta)/i,
};

/** Nouns after which a letter is a name, as in "Model A". */
export const NOUNS_BEFORE_A_NAME =
  'model[lo]?|modèle|модел[ьи]|模型|モデル|모델|vitamin[ae]?|витамин|维生素|維生素|ビタミン|비타민|hepatitis|matrix|vector|矩阵|agent|provider|doc|level|hypothesis|class|type|group|plan|phase|appendix|figure|column|node|point|user|server|task|set|objective-';

export const SLOT_PHRASES: readonly SlotPhrases[] = [
  english,
  chinese,
  japanese,
  korean,
  spanish,
  portuguese,
  french,
  german,
  russian,
];
