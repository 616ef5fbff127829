import { readXml, xmlBudget, type XmlElement } from '../xml/document.ts';
import { textIn } from '../xml/elements.ts';
import { tidyText, type GlossaryEntry } from './entry.ts';
import { flagOf, kindOf, statusOf, type Status } from './values.ts';

/** What a termbase says about a concept, about one of its languages, or about one term. */
export interface Facts extends Pick<GlossaryEntry, 'kind' | 'caseSensitive'> {
  readonly status?: Status;
  readonly notes?: string[];
  readonly forms?: string[];
}

export interface Term extends Facts {
  readonly text: string;
}

export interface Section extends Facts {
  /** A code or a name, as the file has it. */
  readonly language: string;
  readonly terms: Term[];
}

export interface Concept extends Facts {
  readonly sections: Section[];
}

export interface Termbase {
  /** The language that the file is written in, which is most likely its source. */
  readonly language: string | undefined;
  readonly concepts: readonly Concept[];
}

/** TBX-Basic has no place for some of an entry's fields, so they travel as notes that begin with this. */
export const OWN_FIELD = 'Tulka';
const OWN_NOTE = new RegExp(`^${OWN_FIELD} ([a-z-]+): (.*)$`);

// The three levels in TBX 2, TBX 3 and MultiTerm XML, which differ in little else.
const ROOTS = new Set(['martif', 'tbx', 'TBX', 'mtf']);
const CONCEPTS = new Set(['termEntry', 'conceptEntry', 'conceptGrp']);
const SECTIONS = new Set(['langSet', 'langSec', 'languageGrp']);
const TERMS = new Set(['tig', 'ntig', 'termSec', 'termGrp']);
const PASSED_OVER = new Set(['transacGrp', 'termCompList', 'termCompSec']);

export function readTermbase(bytes: Uint8Array): Termbase {
  const concepts: Concept[] = [];
  const { root } = readXml(bytes, xmlBudget(), (element) => {
    if (!CONCEPTS.has(element.local)) return false;
    const concept: Draft<Concept> = { sections: [] };
    gather(element, concept, { concept });
    concepts.push(concept);
    return true;
  });
  if (!ROOTS.has(root.local)) throw new Error('It is XML, but neither TBX nor MultiTerm XML.');
  return { language: root.attributes['xml:lang'], concepts };
}

type Draft<T> = { -readonly [Field in keyof T]: T[Field] };

interface Open {
  readonly concept: Concept;
  readonly section?: Draft<Section>;
  readonly term?: Draft<Term>;
}

/** A field belongs to `owner`, the innermost of the levels that are open. */
function gather(parent: XmlElement, owner: Draft<Facts>, open: Open): void {
  for (const child of parent.children) {
    if (typeof child === 'string' || PASSED_OVER.has(child.local)) continue;
    const { local, attributes } = child;
    if (SECTIONS.has(local)) {
      const section: Draft<Section> = {
        language: attributes['xml:lang'] ?? attributes.lang ?? '',
        terms: [],
      };
      open.concept.sections.push(section);
      gather(child, section, { concept: open.concept, section });
    } else if (TERMS.has(local) && open.section && !open.term) {
      const term: Draft<Term> = { text: '' };
      gather(child, term, { concept: open.concept, section: open.section, term });
      if (term.text) open.section.terms.push(term);
    } else if (local === 'term' && open.term) open.term.text = tidyText(textIn(child));
    else if (local === 'language' && open.section)
      open.section.language = attributes.lang || attributes.type || '';
    else if (local.endsWith('Grp')) gather(child, owner, open);
    // A field's name is an attribute in the DCA style and in MultiTerm, and the tag itself in the DCT style.
    else noteField(owner, attributes.type ?? local, tidyText(textIn(child)));
  }
}

function noteField(owner: Draft<Facts>, name: string, value: string): void {
  if (!value) return;
  const own = name === 'note' && OWN_NOTE.exec(value);
  if (own) return noteField(owner, own[1], own[2]);
  const field = name.toLowerCase().replace(/[ _-]/g, '');
  if (/status|^usage$|authori[sz]ation|^verwendung$/.test(field))
    owner.status = statusOf(value) ?? owner.status;
  else if (/^(forbidden|preferred)(term)?$/.test(field) && flagOf(value)) owner.status = statusOf(field);
  else if (/^(definition|(usage)?note|comment(all)?|remark|explanation|anmerkung|kommentar)s?$/.test(field))
    (owner.notes ??= []).push(value);
  else if (field === 'form') (owner.forms ??= []).push(value);
  else if (field === 'casesensitive') owner.caseSensitive = flagOf(value);
  else if (/^(kind|(entity)?type|category)$/.test(field)) owner.kind ??= kindOf(value);
  else if (
    kindOf(field) === 'do-not-translate' ? flagOf(value) : field === 'translatable' && flagOf(value) === false
  )
    owner.kind = 'do-not-translate';
}
