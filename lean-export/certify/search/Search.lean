import Advocate.Finishers
import Advocate.Opening

/-!
The search for a proof, by iterative deepening over the steps. Each lemma is an axiom `«lemma PLACE»` while
it lasts, and that is what the script calls it.
-/

open Lean Meta Elab

namespace Advocate.Search

structure Lemma where
  place : Nat
  statement : Expr
  /-- Whether it is not known to be true. -/
  isOpen : Bool
  /-- Whether Lean has its proof. -/
  hasProof : Bool
  /-- Whether Z3 needed it for this goal. -/
  isNeeded : Bool := false
  profile : Profile := default
  deriving Inhabited

def Lemma.name (it : Lemma) : Name := .mkSimple s!"lemma {it.place}"
def Lemma.fact (it : Lemma) : Fact := { text := it.name.toString, statement := it.statement }
def Lemma.isIn (it : Lemma) (script : Script) : Bool := script.any (·.contains it.fact.text)

/-- How hard the goals at the leaves are tried. -/
inductive Effort | glance | first | full | stubborn
  deriving BEq

structure Memory where
  /-- The heartbeat at which the search ends. -/
  deadline : Nat
  hasThreads : Bool := false
  /-- What has become of each finisher, by the steps that led to its goal. -/
  finished : Std.HashMap (List Script) (Option Script) := ∅

/-- The lemmas come best first. -/
abbrev SearchM := ReaderT (Array Lemma) <| StateRefT Memory TermElabM

def hasTime : SearchM Bool := return (← IO.getNumHeartbeats) < (← get).deadline

def bestOf (lemmas : Array Lemma) (goal : MVarId) (count : Nat) : MetaM (Array Lemma) := do
  let (needed, others) := lemmas.partition (·.isNeeded)
  let places ← rank (← termsOf goal) (others.map (·.profile)) (count - needed.size)
  return needed ++ places.map (others[·]!)

def nearest (goal : MVarId) (count : Nat) : SearchM (Array Lemma) := do bestOf (← read) goal count

/-- The finisher after these lemmas, and as little of both as turns out to be enough. -/
def finishWith (lemmas : Array Lemma) (text : String) (goal : MVarId) (limit : Nat) : TermElabM (Option Script) := do
  let script (lemmas : Array Lemma) (text : String) := (lemmas.toList.map (s!"have := @{·.fact.text}")) ++ [text]
  let needs ← aside do
    let (given, left) ← goal.assertHypotheses <| lemmas.map fun it =>
      { userName := `this, type := it.statement, value := mkConst it.name }
    let some proof ← proofBy [text] left limit | return none
    return some (((lemmas.zip given).filter (proof.containsFVar ·.2)).map (·.1), citedBy (← getEnv) proof)
  let some (used, cited) := needs | return none
  let shorter := ((plainerGrinds text cited ++ [text]).map (script used)).filter (· != script lemmas text)
  return (← shorter.findM? (closes · goal limit)).getD (script lemmas text)

def finish (effort : Effort) (path : List Script) (goal : MVarId) : SearchM (Option Script) := goal.withContext do
  let lemmas ← if effort == .glance then pure #[] else nearest goal 8
  let ways ← if effort == .glance then pure #[{ text := "assumption" }, { text := "omega" }]
    else finishers (lemmas.map (·.statement)) goal
  let cancel ← IO.CancelToken.new
  let tries ← (ways.filter (!·.isSecond || effort != .first)).mapM fun { text, lemmas := count, isSecond } => do
    let lemmas := lemmas.filter (·.isNeeded && count > 0) ++ (lemmas.filter (!·.isNeeded)).extract 0 count
    let limit := if effort == .stubborn && !isSecond then 2 * stepLimit else stepLimit
    let key := [text, toString limit] :: (lemmas.toList.map (·.fact.text)) :: path
    let action := ((← get).finished[key]?).elim (finishWith lemmas text goal limit) pure
    let isWorthThread := (← get).hasThreads && text.contains "grind" && !(← get).finished.contains key
    return (key, ← if isWorthThread then ahead action cancel else pure action)
  try tries.findSomeM? fun (key, action) => do
    unless ← hasTime do return none
    let way ← action
    modify fun memory => { memory with finished := memory.finished.insert key way }
    return way
  finally cancel.set

/-- The script without those of its first `count` lines that it can do without. -/
def trimmed (count : Nat) (script : Script) (goal : MVarId) : TermElabM Script := do
  let mut kept := script
  for i in (List.range count).reverse do
    if !kept[i]!.startsWith "intro" && (← closes (kept.eraseIdx i) goal (stepLimit * 4)) then kept := kept.eraseIdx i
  return kept

structure Node where
  /-- The steps that led here, last first. -/
  path : List Script := []
  effort : Effort
  depth : Nat
  mayInduce : Bool := true
  mayChain : Bool := true
  /-- Whether `Opening.apart` has nothing more to do. -/
  isOpened : Bool := false

mutual

/-- A proof that begins with this step. Its last goal is mostly the hardest, and comes first. -/
partial def through (step : Script) (node : Node) (goal : MVarId) : SearchM (Option Script) := do
  let script ← aside do
    let some goals ← run step goal stepLimit | return none
    let mut scripts := []
    for (left, i) in goals.zipIdx.reverse do
      if (← instantiateMVars (← left.getType)).hasExprMVar then return none
      -- Once a case has gone through, the others are worth more.
      let isPromising := !scripts.isEmpty && node.effort != .glance
      let node := if isPromising then { node with effort := .stubborn, depth := node.depth + 1 } else node
      let some script ← solve { node with path := (step ++ [toString i]) :: node.path } left | return none
      scripts := script :: scripts
    return some (step.dropLast ++ Script.after step.getLast! scripts)
  if step.length > 1 || step.any (fun line => line.startsWith "obtain" || line.startsWith "have") then
    script.mapM (trimmed step.length · goal)
  else return script

partial def expand (node : Node) (goal : MVarId) : SearchM (Option Script) := goal.withContext do
  let deeper := { node with depth := node.depth - 1, isOpened := false, mayChain := true }
  let first (steps : Array Script) (count : Nat) (node : Node) :=
    (steps.extract 0 count).findSomeM? (through · node goal)
  let isGlance := node.effort == .glance
  let facts := (← ownFacts) ++ (← nearest goal (if isGlance then 16 else 6)).map (·.fact)
  let backwards := (← applications facts goal).filter fun step => !node.path.any (step.isPrefixOf ·)
  if isGlance then
    if let some script ← first backwards 3 deeper then return script
  unless node.isOpened do
    let lines ← aside (Opening.lines <$> Opening.apart { goal, earlier := node.path.flatten })
    unless lines.isEmpty do return ← through lines { node with isOpened := true } goal
  if node.mayChain then
    let all ← read
    let lemmasFor (left : MVarId) := (·.map Lemma.fact) <$> bestOf all left 5
    let lines ← aside (Opening.lines <$> Opening.forwards { goal, earlier := node.path.flatten } lemmasFor)
    unless lines.isEmpty do
      let depth := if isGlance then node.depth else node.depth - 1
      let chained := { node with isOpened := true, mayInduce := false, mayChain := false, depth }
      if let some script ← through lines chained goal then return script
  let (likely, others) ← if node.mayInduce && !isGlance then inductions goal else pure (#[], #[])
  if let some script ← first likely 3 { deeper with mayInduce := false } then return script
  let chosen := { deeper with depth := if isGlance then deeper.depth else node.depth, mayInduce := false }
  if let some script ← first (← witnesses ((← nearest goal 6).map (·.fact)) goal) 3 chosen then return script
  if let some step ← denial facts goal then
    if let some script ← through [step] { deeper with mayInduce := false } goal then return script
  if let some step ← splitting goal then return ← through [step] { node with isOpened := false } goal
  if isGlance then return none
  if let some script ← first backwards 2 deeper then return script
  if let some script ← first others 2 { deeper with mayInduce := false } then return script
  first (← caseSplits goal) 1 { deeper with mayInduce := false }

partial def solve (node : Node) (goal : MVarId) : SearchM (Option Script) := goal.withContext do
  unless ← hasTime do return none
  if let some line ← introduction (← instantiateMVars (← goal.getType)) then return ← through [line] node goal
  if let some script ← finish node.effort node.path goal then return script
  if node.depth == 0 then return none
  let hidden := (← entries).filter (·.userName.hasMacroScopes)
  if hidden.isEmpty then expand node goal else aside do
    let exposed ← goal.exposeNames
    let names ← exposed.withContext <| hidden.mapM fun entry => do spelled (← entry.fvarId.getUserName)
    let isNamed (line : String) := (line.split (!isIdRest ·)).any (names.contains ·.copy)
    return (← expand node exposed).map fun script => if script.any isNamed then "expose_names" :: script else script

end

def deepening (goal : MVarId) : SearchM (Option Script) :=
  let schedule := [(Effort.first, 0), (.glance, 3), (.full, 0), (.first, 1), (.full, 1), (.first, 2), (.full, 2)]
  schedule.findSomeM? fun (effort, depth) => solve { effort, depth } goal

/-- Whether the lemmas soon give `False`, with the terms of the goal in sight but nothing assumed of them. -/
def areContradictory (lemmas : Array Lemma) (goal : MVarId) : TermElabM Bool := aside <| goal.withContext do
  let rec seedsOf (statement : Expr) (found : Array Expr) (go : Array Expr → TermElabM Bool) : TermElabM Bool :=
    forallTelescope statement fun binders body => do
      go (found.push body ++ (← (← binders.mapM (inferType ·)).filterM (isProp ·)))
  let predicate ← mkArrow (.sort 0) (.sort 0)
  let test (seeds : Array Expr) : TermElabM Bool := withLocalDeclD `mentions predicate fun mentions => do
    let proofs := (← hypotheses).map (·.fvarId)
    let seeds := seeds.filter fun seed => !proofs.any seed.containsFVar
    let statement ← mkArrowN (seeds.map (mkApp mentions)) (mkConst ``False)
    let absurd ← (← mkFreshExprSyntheticOpaqueMVar statement).mvarId!.tryClearMany proofs
    let look := solve { effort := .first, depth := 1, mayInduce := false } absurd
    let deadline := (← IO.getNumHeartbeats) + 2000 * stepLimit
    Option.isSome <$> (look.run (lemmas.map ({ · with isNeeded := true }))).run' { deadline }
  let own := (← hypotheses).map (·.type)
  let statements := (← goal.getType) :: lemmas.toList.map (·.statement)
  statements.foldr (init := test) (fun statement go found => seedsOf statement found go) own

structure Found where
  script : Script
  lemmas : Array Lemma

/--
A proof within about so many thousand heartbeats. One that needs a lemma without a proof is kept, while
the rest of the time goes on one that does not.
-/
def search (goal : MVarId) (offered : Array Lemma) (heartbeats : Nat) (hasThreads := true) :
    TermElabM (Option Found) := aside <| goal.withContext do
  let lemmas ← bestOf (offered.zipWith ({ · with profile := · }) (← profilesOf (offered.map (·.statement)))) goal 24
  modifyEnv (·.unlockAsync)
  withOptions (Elab.async.set · false) <| lemmas.forM fun it =>
    addDecl (.axiomDecl { name := it.name, levelParams := [], type := it.statement, isUnsafe := false })
  let rec look (lemmas : Array Lemma) (best : Option Found) : Nat → StateRefT Memory TermElabM (Option Found)
    | 0 => return best
    | tries + 1 => do
      let some script ← (deepening goal).run lemmas | return best
      unless ← closes script goal (20 * stepLimit) do return best
      let used := lemmas.filter (·.isIn script)
      if used.all (·.hasProof) then return some ⟨script, used⟩
      if ← pure (used.any (·.isOpen)) <&&> areContradictory used goal then
        return ← look (lemmas.filter fun it => !(it.isOpen && it.isIn script)) best tries
      let soon := (← IO.getNumHeartbeats) + heartbeats * 200
      modify fun memory => { memory with deadline := min memory.deadline soon }
      look (lemmas.filter (·.hasProof)) (some ⟨script, used⟩) tries
  (look lemmas none 3).run' { deadline := (← IO.getNumHeartbeats) + heartbeats * 1000, hasThreads }

end Advocate.Search
