import Definitions.Def_SneakyAngel_Sigma

/-!
The Devil's strategy σ̂_n, from Lemma 11 of "Sneaky Angel and Devil Game". The Angel is between
walls in the columns `-m` and `m`, and escapes by landing on row `n`.
-/

namespace SneakyAngel

abbrev Square := Int × Int

/-- The square that a Devil wishes for, or else the first undeleted one of `order`. -/
def nextSquare (wish : Option Square) (order deleted : List Square) : Option Square :=
  (wish.toList ++ order).find? fun square => !deleted.contains square

/-- What such a Devil has deleted after `k` turns, if `wish j` is his wish on turn `j + 1`. -/
def deletions (wish : Nat → Option Square) (order : List Square) : Nat → List Square
  | 0 => []
  | k + 1 =>
    let earlier := deletions wish order k
    earlier ++ (nextSquare (wish k) order earlier).toList

/-- Square number `i` of rows that run from column `-reach` to column `reach`, from row `bottom`
upwards. -/
def rowByRow (reach : Nat) (bottom : Int) (i : Nat) : Square :=
  (((i % (2 * reach + 1) : Nat) : Int) - reach, bottom + (i / (2 * reach + 1) : Nat))

/-- The pick of σ_n, if it lies between the walls. -/
def sidewaysWish (n m : Nat) (x : Nat → Int) (k : Nat) : Option Square :=
  if (sigma n x k).natAbs < m then some (sigma n x k, n) else none

/-- The squares between the walls: row `n` first, and then rows 0 to `n - 1`. -/
def sidewaysOrder (n m : Nat) : List Square :=
  (List.range' 0 ((2 * m - 1) * (n + 1))).map fun i =>
    if i < 2 * m - 1 then rowByRow (m - 1) n i else rowByRow (m - 1) (-1) i

/-- Deletion `k + 1` of σ̂_n, which sees the columns `x 0` to `x k`. It is `none` once the whole
rectangle is deleted. -/
def sigmaHat (n m : Nat) (x : Nat → Int) (k : Nat) : Option Square :=
  nextSquare (sidewaysWish n m x k) (sidewaysOrder n m)
    (deletions (sidewaysWish n m x) (sidewaysOrder n m) k)

end SneakyAngel
