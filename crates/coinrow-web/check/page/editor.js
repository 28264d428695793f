// The code's editor.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @type {Record<string, import("@codemirror/state").Extension>} */
const SYNTAXES = { py: python(), js: javascript(), ts: javascript({ typescript: true }) };
const AT_FAULT = Decoration.line({ class: "at-fault" });
/** On a change that shows the state, and is not the user's. */
const SHOWING = Annotation.define();

export class Editor {
  #syntax = new Compartment();
  #marks = new Compartment();
  #shown = { ending: "", lines: "" };

  /**
   * @param {HTMLElement} parent
   * @param {{ onEdit: (code: string) => void, onRun: () => void }} listeners
   */
  constructor(parent, { onEdit, onRun }) {
    const extensions = [
      lineNumbers(),
      EditorView.lineWrapping,
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      // Tab is left to move the focus.
      keymap.of([{ key: "Mod-Enter", run: () => (onRun(), true) }, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-labelledby": "code-label", tabindex: "0" }),
      // The page opens a dropped file itself, in place of the text.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        // The editor takes no change while it is making one.
        if (docChanged && !transactions.some((each) => each.annotation(SHOWING))) queueMicrotask(() => onEdit(state.doc.toString()));
      }),
      this.#syntax.of([]),
      this.#marks.of([]),
    ];
    this.view = new EditorView({ parent, extensions });
  }

  /**
   * @param {string} code
   * @param {string} ending that of its language's files
   * @param {number[]} lines those to mark
   */
  show(code, ending, lines) {
    const { view } = this;
    if (!view.state.toText(code).eq(view.state.doc)) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code }, effects: this.#marks.reconfigure([]), annotations: SHOWING.of(true) });
      this.#shown.lines = "";
    }
    if (ending !== this.#shown.ending) view.dispatch({ effects: this.#syntax.reconfigure(SYNTAXES[ending] ?? []) });
    if (lines.join() !== this.#shown.lines) this.#mark(lines);
    this.#shown = { ending, lines: lines.join() };
  }

  /** @param {number[]} lines */
  #mark(lines) {
    const { view } = this;
    const starts = lines.filter((line) => line <= view.state.doc.lines).map((line) => view.state.doc.line(line).from);
    view.dispatch({ effects: this.#marks.reconfigure(EditorView.decorations.of(Decoration.set(starts.map((start) => AT_FAULT.range(start)), true))) });
    // Only the editor's own box scrolls, and never the page.
    if (starts.length > 0) view.scrollDOM.scrollTop = view.lineBlockAt(starts[0]).top - view.scrollDOM.clientHeight / 3;
  }
}
