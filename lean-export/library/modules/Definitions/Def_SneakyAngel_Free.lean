import Definitions.Def_SneakyAngel_Sideways

/-!
The Devil's strategy Σ_n, from Theorem 4 of "Sneaky Angel and Devil Game". He deletes four corners of
the box [-10n, 10n]², guards each side with a run of σ_n, and otherwise fills the box.
-/

namespace SneakyAngel

/-- What becomes of a side's run of σ_n when the Angel comes back. The paper leaves this open. -/
inductive Reentry where
  | fresh
  | resume
  deriving DecidableEq

/-- The 8n + 4 corner squares, in order of x and then y. -/
def corners (n : Nat) : List Square :=
  let outer : List Int := (List.range' (9 * n) (n + 1)).map Int.ofNat
  let arms := (outer.map (-·)).reverse ++ outer
  arms.flatMap fun x => (if x.natAbs = 9 * n then arms else [-(9 * n : Int), 9 * n]).map (x, ·)

/-- The direction in which `v` lies beyond the box [-9n, 9n]², as a unit vector. -/
def region (n : Nat) (v : Square) : Option Square :=
  if 9 * n < v.2.natAbs then some (0, v.2.sign)
  else if 9 * n < v.1.natAbs then some (v.1.sign, 0)
  else none

/-- The coordinates that a side's run of σ_n has been fed in the first `k` turns, oldest first. -/
def fed (reentry : Reentry) (n : Nat) (path : Nat → Square) (side : Square) : Nat → List Int
  | 0 => []
  | k + 1 =>
    if k < 8 * n + 4 then []
    else if region n (path k) = some side then
      fed reentry n path side k ++ [if side.1 = 0 then (path k).1 else (path k).2]
    else if reentry = .fresh then []
    else fed reentry n path side k

/-- The next corner square; after those, the pick on the outer line of the Angel's region, if it
lies in the box. -/
def freeWish (reentry : Reentry) (n : Nat) (path : Nat → Square) (k : Nat) : Option Square :=
  if k < 8 * n + 4 then (corners n)[k]?
  else (region n (path k)).bind fun side =>
    let run := fed reentry n path side (k + 1)
    let pick := sigma n (run.getD · 0) (run.length - 1)
    if 10 * n < pick.natAbs then none
    else if side.1 = 0 then some (pick, 10 * n * side.2)
    else some (10 * n * side.1, pick)

/-- The box, row by row from its lower left square. -/
def freeOrder (n : Nat) : List Square :=
  (List.range' 0 ((20 * n + 1) * (20 * n + 1))).map (rowByRow (10 * n) (-(10 * n)))

/-- Deletion `k + 1` of Σ_n, which sees the squares `path 0` to `path k`. It is `none` once the
whole box is deleted. -/
def bigSigma (reentry : Reentry) (n : Nat) (path : Nat → Square) (k : Nat) : Option Square :=
  nextSquare (freeWish reentry n path k) (freeOrder n)
    (deletions (freeWish reentry n path) (freeOrder n) k)

end SneakyAngel
