/-
What `check --prove` knows about a run of σ_n: a summary of its state, and invariants of that summary.
Nothing here is trusted. Z3 checks all of it against Definition 3 before any claim is proved from it.

Throughout, stage one has `h` deletions, `k` deletions have been made, and `s` is their summary. The
row is a block of even columns from stage one, and one solid run from stage two.
-/

abbrev Summary := Int × Int × Int × Int × Bool

/-- The Angel's column as the last deletion saw it. -/
def seen (s : Summary) : Int := s.1
/-- The middle of the block. -/
def centre (s : Summary) : Int := s.2.1
/-- The ends of the run, which is empty in stage one. It takes in the block's columns that it meets. -/
def left (s : Summary) : Int := s.2.2.1
def right (s : Summary) : Int := s.2.2.2.1

def blockMin (h k : Int) (s : Summary) : Int := centre s - min k h + 1
def blockMax (h k : Int) (s : Summary) : Int := centre s + min k h - 1

abbrev InBlock (h k : Int) (s : Summary) (b : Int) : Prop :=
  blockMin h k s ≤ b ∧ b ≤ blockMax h k s ∧ b % 2 = 0

/-! ## What a summary says about the deletions -/

abbrev IsDeleted (h k : Int) (s : Summary) (b : Int) : Prop :=
  InBlock h k s b ∨ (left s ≤ b ∧ b ≤ right s)

def least (h k : Int) (s : Summary) : Int :=
  if k = 0 then 0 else if k ≤ h then blockMin h k s else min (blockMin h k s) (left s)

def greatest (h k : Int) (s : Summary) : Int :=
  if k = 0 then 0 else if k ≤ h then blockMax h k s else max (blockMax h k s) (right s)

/-- The sum of the deletions, during stage one. -/
def total (_h k : Int) (s : Summary) : Int := k * centre s

def rightIsLight (s : Summary) : Bool := s.2.2.2.2

/-! ## How it changes when the Angel is seen at `x` -/

def start : Summary := (0, 0, 1, 0, false)

/-- As stage two begins, the run is put at her column and the light side is settled. -/
def ready (h k : Int) (s : Summary) (x : Int) : Summary :=
  if k = h then (seen s, centre s, x, x, decide (0 < h ∧ centre s < x)) else s

def pick (h k : Int) (s : Summary) (x : Int) : Int :=
  let t := ready h k s x
  if k = 0 then x
  else if k < h then (if x ≤ centre s then blockMin h k s - 2 else blockMax h k s + 2)
  else if ¬IsDeleted h k s x then x
  else if right t - x < x - left t ∨ (right t - x = x - left t ∧ rightIsLight t) then right t + 1
  else left t - 1

def next (h k : Int) (s : Summary) (x : Int) : Summary :=
  let t := ready h k s x
  let low := min (left t) (pick h k s x)
  let high := max (right t) (pick h k s x)
  if k < h then
    (x, if k = 0 then x else if x ≤ centre s then centre s - 1 else centre s + 1, 1, 0, false)
  else
    (x, centre s, if InBlock h k s (low - 1) then low - 1 else low,
      if InBlock h k s (high + 1) then high + 1 else high, rightIsLight t)

/-! ## The invariants -/

def BlockIsEven (h k : Int) (s : Summary) : Prop :=
  if min k h = 0 then centre s = 0 else blockMin h k s % 2 = 0

def StageOne (s : Summary) : Prop :=
  (centre s - seen s).natAbs ≤ 1 ∧ left s = 1 ∧ right s = 0 ∧ rightIsLight s = false

/-- The run holds her column, ends at open columns, and has the radius of the sharp Lemma 8. -/
def StageTwo (h k : Int) (s : Summary) : Prop :=
  let radius := max 0 (min (k - h - 1) ((h - 1) / 2))
  left s ≤ seen s - radius ∧ seen s + radius ≤ right s ∧
  ¬InBlock h k s (left s - 1) ∧ ¬InBlock h k s (right s + 1)

/-- While its radius is to grow, the run gains two columns with each of its `j` deletions, if a column
beyond the block counts twice. She gets `j + 1` from the centre only by heading for the light side
from the start, and then the run is ahead of her. -/
def Growing (h k : Int) (s : Summary) : Prop :=
  let j := k - h
  let low := left s - max 0 (blockMin h k s - left s)
  let high := right s + max 0 (right s - blockMax h k s)
  high - low = 2 * j ∧ low % 2 = 0 ∧
  centre s - 2 * j - 2 ≤ low ∧ high ≤ centre s + 2 * j + 2 ∧
  centre s - j - 1 ≤ seen s ∧ seen s ≤ centre s + j + 1 ∧
  (seen s = centre s + j + 1 → rightIsLight s = true ∧ centre s + 2 * j < high) ∧
  (seen s = centre s - j - 1 → rightIsLight s = false ∧ low < centre s - 2 * j)

def Invariant (h k : Int) (s : Summary) : Prop :=
  BlockIsEven h k s ∧
  (k ≤ h → StageOne s) ∧
  (h < k → StageTwo h k s) ∧
  (h < k ∧ k - h ≤ (h - 1) / 2 → Growing h k s)

/-- How the summary `t` after `m` deletions stands to the summary `s` after `k ≤ m` of the same run. -/
def Later (h k : Int) (s : Summary) (m : Int) (t : Summary) : Prop :=
  blockMin h m t ≤ blockMin h k s ∧ blockMax h k s ≤ blockMax h m t ∧
  (h < k → left t ≤ left s ∧ right s ≤ right t ∧ rightIsLight t = rightIsLight s)
