import Lean

/-!
Splits a file into commands. A proof or an attribute that does not parse is overwritten with a
placeholder, and its command is parsed again, so that it hides nothing. Every byte keeps its offset.
-/

namespace Advocate.Frontend
open Lean Parser

/-- One of Lean's errors, or a refusal of ours. -/
structure Problem where
  position : Position
  text : String
  deriving Inhabited

structure Input where
  text : String
  /-- Of the text as it was written. -/
  lines : FileMap
  /-- The proofs that have been overwritten. -/
  blanked : Array Syntax.Range := #[]
  /-- The same within definitions and statements, each with the parser's complaint. -/
  unparsed : Array (Syntax.Range × Problem) := #[]
  deriving Inhabited

structure Parsed where
  stx : Syntax
  start : String.Pos.Raw
  /-- Where the next command begins. -/
  next : String.Pos.Raw
  /-- If there is one, `stx` is only the beginning of what the author wrote. -/
  problem : Option Problem := none
  deriving Inhabited

def Input.extract (input : Input) (start stop : String.Pos.Raw) : String :=
  String.Pos.Raw.extract input.text start stop

/-- The text of `stx` as its author wrote it, with nothing overwritten. -/
def Input.written (input : Input) (stx : Syntax) : String :=
  (stx.getRange?.map fun r => String.Pos.Raw.extract input.lines.source r.start r.stop).getD ""

def Input.run (input : Input) (scope : ParserModuleContext) (parser : ParserFn)
    (pos : String.Pos.Raw) : ParserState :=
  let context := { mkInputContext input.text "" false with fileMap := input.lines }
  parser.run context scope (getTokenTable scope.env) { cache := initCacheForInput input.text, pos }

def Input.overwrite (input : Input) (range : Syntax.Range) (text : String) : Input :=
  let filler := text.pushn ' ' (range.stop.byteIdx - range.start.byteIdx - text.length)
  let rest := input.extract range.stop input.text.rawEndPos
  { input with text := input.extract 0 range.start ++ filler ++ rest }

def syntaxOf (state : ParserState) : Syntax :=
  if state.stxStack.isEmpty then .missing else state.stxStack.back

/-- The first token that is no modifier, such as `theorem` or `#eval`. -/
partial def keywordOf (stx : Syntax) : Option Syntax :=
  match stx with
  | .node _ kind args =>
    if [``Command.declModifiers, ``Command.docComment, ``Term.attributes, ``Term.attrKind].contains
        kind then none
    else args.findSome? keywordOf
  | .missing => none
  | token => some token

def wordOf (stx : Syntax) : String :=
  match keywordOf stx with
  | some (.atom _ word) => word.trimAscii.toString
  | some token => token.getId.toString
  | none => ""

/-- The parts of a command that pass the test, in order. Quotations are not entered. -/
partial def partsOf (stx : Syntax) (test : Syntax → Bool) : Array Syntax :=
  if test stx then #[stx] else if stx.isQuot then #[] else stx.getArgs.flatMap (partsOf · test)

def isSignature (stx : Syntax) : Bool :=
  stx.isOfKind ``Command.declSig || stx.isOfKind ``Command.optDeclSig

/-! Parts are found by their kinds, since their positions change with Lean's version. -/

def firstPart (stx : Syntax) (kinds : List SyntaxNodeKind) : Option Syntax :=
  (partsOf stx (kinds.contains ·.getKind))[0]?

/-- What follows the modifiers of a declaration. -/
def declarationBody (stx : Syntax) : Syntax :=
  (stx.getArgs.find? (!·.isOfKind ``Command.declModifiers)).getD .missing

def nameIn (declId : Syntax) : Name := (Elab.expandDeclIdCore declId).1

def declaredNames (stx : Syntax) : Array Name := (partsOf stx (·.isOfKind ``Command.declId)).map nameIn

/-- The binders and the type in the first signature of `stx`. -/
def signatureOf (stx : Syntax) : Array Syntax × Option Syntax :=
  Prod.map Syntax.getArgs id <| match (partsOf stx isSignature)[0]? with
  | none => (mkNullNode, none)
  | some signature =>
    if signature.isOfKind ``Command.optDeclSig then Elab.expandOptDeclSig signature
    else (Elab.expandDeclSig signature).map id some

/-- The namespaces of `open A B` or `open scoped A B`, and whether it is the latter. -/
def openedBy (stx : Syntax) : Option (Array Ident × Bool) :=
  match stx with
  | `(open $names:ident*) => some (names, false)
  | `(open scoped $names:ident*) => some (names, true)
  | _ => none

/-- The nodes that hold a `theorem`, a `lemma` or an `example`, from its keyword on. -/
def theoremsIn (stx : Syntax) : Array Syntax :=
  partsOf stx fun part =>
    part.getArgs.any fun arg => arg.isAtom && ["theorem", "lemma", "example"].contains (wordOf arg)

section
variable (input : Input) (scope : ParserModuleContext)

/--
The token here, and where the next begins. What is no token is taken one character at a time, and
so is a string of several lines, which in a broken proof is more likely a stray quotation mark.
-/
def Input.token (pos : String.Pos.Raw) : Syntax × String.Pos.Raw :=
  let state := input.run scope (tokenFn []) pos
  let isStray := (syntaxOf state).isLit? strLitKind |>.any (·.contains '\n')
  if !state.hasError && !isStray then (syntaxOf state, state.pos) else
    let stop := pos.next input.text
    let blanks := input.run scope whitespace stop
    let next := if blanks.hasError then stop else blanks.pos
    (.atom (.synthetic pos stop) (input.extract pos stop), next)

def Input.column (pos : String.Pos.Raw) : Nat := (input.lines.toPosition pos).column

/--
Whether a command begins here, after one that began in column `indent`. A word that Lean does not
know counts too if it is no further in, unless the proof before it is `unindented`.
-/
def Input.beginsCommand (pos : String.Pos.Raw) (indent : Nat) (unindented := false) : Bool :=
  pos.atEnd input.text ||
    let token := (input.token scope pos).1
    let word := wordOf token
    let outer := input.column pos ≤ indent
    let state := input.run scope topLevelCommandParserFn pos
    let command := syntaxOf state
    if command.getPos?.isNone || command.isAntiquot then
      outer && (word == "lemma" || word.startsWith "#" || token.isIdent && !unindented)
    else
      let occursInProofs := ["open", "scoped", "set_option", "/--", "@["].contains word
      outer || !(occursInProofs || word.startsWith "#") || !state.hasError ||
        (command.find? isSignature).isSome

/-- Passes over the token at `pos` and all up to the next command. Also gives the end of that. -/
def Input.skip (pos : String.Pos.Raw) (indent : Nat) : String.Pos.Raw × String.Pos.Raw := Id.run do
  let mut pos := pos
  let mut stop := pos
  let mut unindented := false
  while !pos.atEnd input.text do
    let (token, next) := input.token scope pos
    stop := token.getTailPos?.getD next
    pos := next
    unindented := unindented || token.isToken "by" && input.column next ≤ indent
    if input.beginsCommand scope pos indent unindented then break
  return (pos, stop)

/--
Blanks the command's last proof. The statement must be whole: after an unknown symbol, the part
before it parses as a statement too.
-/
def Input.withoutProof (stx : Syntax) (indent : Nat) : Option Input := do
  let signature ← (← (theoremsIn stx).back?).getArgs.find? isSignature
  guard !signature.hasMissing
  let start := (input.run scope whitespace (← signature.getTailPos?)).pos
  guard !(input.blanked.any (·.start == start))
  let word := wordOf (input.token scope start).1
  let beginsLine := (input.extract (← signature.getTailPos?) start).contains '\n'
  guard (word == ":=" || word == "where" || word == "|" && beginsLine)
  let (next, stop) := input.skip scope start indent
  let placeholder := ":=0 "
  let room : String.Pos.Raw := ⟨max stop.byteIdx (start.byteIdx + placeholder.length)⟩
  guard (room ≤ next)
  let blanked := input.blanked.push ⟨start, stop⟩
  return { input.overwrite ⟨start, room⟩ placeholder with blanked }

/-- Attributes with one of these words can change how a later statement is read. -/
def changesReading (attributes : String) : Bool :=
  ["instance", "match_pattern", "coe", "reducible", "unification_hint", "macro", "elab",
    "parser"].any (attributes.contains ·)

def Input.withoutAttributes (stx : Syntax) : Option Input := do
  let start ← (← (partsOf stx (·.isOfKind ``Term.attributes)).find? (·.hasMissing)).getPos?
  let mut pos := start.next input.text
  let mut depth := 0
  repeat
    guard !(pos.atEnd input.text)
    if pos.get input.text == '[' then depth := depth + 1
    if pos.get input.text == ']' then depth := depth - 1
    pos := pos.next input.text
    if depth == 0 then break
  let attributes := input.extract start pos
  let placeholder := "@[a]"
  guard (attributes.length ≥ placeholder.length && attributes != placeholder)
  guard !(changesReading attributes)
  return input.overwrite ⟨start, pos⟩ placeholder

/-- The parser's first error, or else that it stopped short of the next command. -/
def Input.problemIn (state : ParserState) : Problem :=
  let (pos, _, error) := state.allErrors[0]?.getD (state.pos, state.stxStack, {})
  let pos := error.unexpectedTk.getPos?.getD pos
  let found := if pos.atEnd input.text then "end of input" else
    s!"`{input.extract pos ((input.token scope pos).1.getTailPos?.getD pos)}`"
  let unexpected := if error.unexpected.isEmpty then s!"unexpected {found}" else error.unexpected
  let expected := error.expected.filter (· != "token")
  ⟨input.lines.toPosition pos, toString { error with unexpected, expected }⟩

/-- How many brackets the token opens. Some have more to them, as `#[` and `]'` do. -/
def bracketsIn (token : Syntax) : Int :=
  token.getAtomVal.foldl (init := 0) fun sum c =>
    if "([{⟨⦃".contains c then sum + 1 else if ")]}⟩⦄".contains c then sum - 1 else sum

/-- Whether these tokens of a proof, those outside brackets, run on into the code around it. -/
def runsOn (words : List String) : Bool := Id.run do
  let mut (thens, elses, hasCases, afterBar) := (0, 0, false, false)
  for word in words, previous in "" :: words do
    match word with
    | "if" => (thens, elses) := (thens + 1, elses + 1)
    | "then" => if thens == 0 then return true else thens := thens - 1
    | "else" => if elses == 0 then return true else elses := elses - 1
    | "catch" | "finally" => return true
    | "|" => (hasCases, afterBar) := (hasCases || ["with", "fun", "intro"].contains previous, true)
    | "fun" | "λ" | "case" | "next" | "conv" => afterBar := false
    | "=>" => if afterBar && !hasCases then return true
    | _ => pure ()
  return false

/--
The tactics from `start` on, and where the token after them begins. They end with the bracket that
they are `enclosed` in or at a comma of it, and at a line that is indented less. Where that takes
in more than tactics, their end is not known.
-/
def Input.tacticsFrom (start : String.Pos.Raw) (indent : Nat) (enclosed : Bool) :
    Option (Syntax.Range × String.Pos.Raw) := do
  let mut (pos, stop, depth, binders) := (start, start, (0 : Int), 0)
  let mut words := []
  while !pos.atEnd input.text do
    let (token, next) := input.token scope pos
    let word := token.getAtomVal
    let beginsLine := (input.extract stop pos).contains '\n'
    let isOutside := beginsLine && input.column pos < input.column start ||
      enclosed && word == "," && binders == 0 ||
      ["termination_by", "decreasing_by", "where", "deriving"].contains word
    if depth + bracketsIn token < 0 || depth == 0 && isOutside then break
    if input.column pos ≤ indent && input.beginsCommand scope pos indent true then break
    if depth == 0 && ["∀", "∃", "∃!", "∑", "∏", "⋃", "⋂"].contains word then binders := binders + 1
    if depth == 0 && word == "," then binders := binders - 1
    if depth == 0 then words := wordOf token :: words
    (pos, stop, depth) := (next, token.getTailPos?.getD next, depth + bracketsIn token)
  guard !(runsOn words.reverse)
  return (⟨start, stop⟩, pos)

/-- Puts `{}` for the innermost tactics around the parser's error, in the command at `start`. -/
def Input.withoutTactics (start : String.Pos.Raw) (state : ParserState) : Option Input := do
  let errorPos := (state.allErrors[0]?.map (·.1)).getD state.pos
  let mut (pos, depth, blocks) := (start, (0 : Int), [])
  while pos < errorPos && !pos.atEnd input.text do
    let (token, next) := input.token scope pos
    if token.isToken "by" || token.isToken "decreasing_by" then blocks := (next, depth) :: blocks
    (pos, depth) := (next, depth + bracketsIn token)
  blocks.findSome? fun (first, depth) => do
    let (range, next) ← input.tacticsFrom scope first (input.column start) (depth > 0)
    let placeholder := "{}"
    guard (errorPos ≤ next && first.byteIdx + placeholder.length ≤ range.stop.byteIdx)
    guard (input.extract first range.stop != placeholder)
    let unparsed := input.unparsed.push (range, input.problemIn scope state)
    return { input.overwrite range placeholder with unparsed }

end

/-- The command at `start`, and the input as it was mended for it. -/
partial def Input.parse (input : Input) (scope : ParserModuleContext) (start : String.Pos.Raw) :
    Input × Parsed :=
  let indent := input.column start
  let state := input.run scope topLevelCommandParserFn start
  let stx := syntaxOf state
  let error := state.allErrors[0]?
  let lacksTactic := (input.extract start (stx.getTailPos?.getD start)).endsWith " by"
  if error.isNone && input.beginsCommand scope state.pos indent lacksTactic then
    (input, { stx, start, next := state.pos })
  else if let some mended := input.withoutAttributes stx <|> input.withoutProof scope stx indent <|>
      input.withoutTactics scope start state then
    mended.parse scope start
  else
    -- What did parse may have swallowed the `open … in` of the next command.
    let named := (partsOf stx (·.isOfKind ``Command.declId)).back?.bind (·.getPos?)
    let last := named <|> (theoremsIn stx).back?.bind (·.getPos?) <|>
      (keywordOf stx).bind (·.getPos?)
    let next := (input.skip scope (last.getD start) indent).1
    (input, { stx, start, next, problem := input.problemIn scope state })

end Advocate.Frontend
