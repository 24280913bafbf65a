import Advocate.Parsing

/-!
What a failed command puts in doubt. Lean goes on after an error, and may then read a later
statement otherwise than its author meant: after a failed `def origin`, that name is the game's.
-/

namespace Advocate.Frontend
open Lean Parser

structure Doubt where
  /-- Whatever mentions this name is in doubt. With none, everything is. -/
  word : Option String := none
  /-- It ends once fewer sections than this are open. With 0, it holds for importers too. -/
  depth : Nat := 0
  cause : String
  deriving ToJson, FromJson

def mentions (stx : Syntax) (word : String) : Bool :=
  (stx.find? fun part =>
    part.isIdent && part.getId.eraseMacroScopes.components.contains (.mkSimple word)).isSome

def Doubt.touches (doubt : Doubt) (stx : Syntax) : Bool := doubt.word.all (mentions stx)

def declaredWords (stx : Syntax) : Array String :=
  (declaredNames stx).filterMap fun name =>
    if let .str _ word := name.eraseMacroScopes then some word else none

/-- No statement's meaning depends on which instance of these it gets. -/
def harmlessClasses : List Name :=
  [`Decidable, `DecidableEq, `DecidablePred, `DecidableRel, `DecidableLT, `DecidableLE, `Nonempty,
    `Repr, `ToString, `Hashable, `Fintype, `Finite, `Countable, `Infinite]

/--
What is in doubt once this command, whose source is `text`, has failed within `depth` sections. A
command that is not known here could have done anything.
-/
partial def doubtsAfter (stx : Syntax) (text : String) (depth : Nat) (cause : String)
    (earlier : Array Doubt) : Array Doubt :=
  let everything := #[{ cause }]
  if stx.isOfKind ``Command.in then
    doubtsAfter (stx.getArgs.back?.getD .missing) text depth cause earlier
  else match wordOf stx with
  | "theorem" | "lemma" | "example" | "set_option" | "deriving" => #[]
  | "def" | "abbrev" | "opaque" | "axiom" | "structure" | "inductive" | "class" | "mutual" =>
    let words := declaredWords stx
    let attributes := partsOf stx (·.isOfKind ``Term.attributes)
    if words.isEmpty || stx.isOfKind ``Command.mutual && stx.hasMissing ||
        attributes.any (fun list => (list.find? (·.isToken "instance")).isSome) then everything
    else words.map fun word => { word := some word, cause }
  | "instance" =>
    let type := (signatureOf stx).2.getD .missing
    let head := if let `($function $_*) := type then function.raw else type
    let isAboutFailure := earlier.any fun doubt => doubt.word.any (mentions type)
    if harmlessClasses.contains head.getId || isAboutFailure then #[] else everything
  | "variable" | "include" | "omit" | "open" | "universe" => #[{ depth, cause }]
  | "attribute" => if changesReading text then everything else #[]
  | "macro" | "syntax" | "elab" | "elab_rules" | "macro_rules" =>
    if text.contains ": tactic" || text.contains "| `(tactic|" then #[] else everything
  | word => if word.startsWith "#" then #[] else everything

/-- Whether code that we do not run looks as if it declared something. -/
def seemsToDeclare (stx : Syntax) : Bool :=
  ["elabCommand", "addDecl", "addAndCompile", "addInstance", "modifyEnv", "setEnv"].any
    (mentions stx)

end Advocate.Frontend
