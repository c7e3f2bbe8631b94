const MARKER =
  /^[\s[<({*]{0,3}(?:(?:todo|tbd|fixme|待补充|待填写)[\s\]>)}*.!…。]{0,5}$|(?:TODO|TBD|FIXME)\s?[:：])/i;
const TEMPLATE =
  /^[\s[<({]{0,3}(?:(?:your|insert|enter|add|write) (?:the |an? |your )?(?:question|option|answer|explanation|title)(?: text)?(?: goes)? here|(?:question|option|answer|explanation|title)(?: text)? goes here)[\s\]>)}.?]{0,4}$/i;
const LOREM = /^\s?lorem ipsum(?: dolor|[\s.?…]{0,4}$)/i;
const DOTS = /^\s?(?:\.{3,6}|…{1,2})\??\s?$/;

/** Whether the text is a template's left-over, and not something written for a learner. */
export function isPlaceholder(text: string): boolean {
  return MARKER.test(text) || LOREM.test(text) || TEMPLATE.test(text) || isOnlyDots(text);
}

export function isOnlyDots(text: string): boolean {
  return DOTS.test(text);
}
