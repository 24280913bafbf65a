/-!
The Devil's strategy σ_n, from Definition 3 of "Sneaky Angel and Devil Game". All its deletions lie
on row `n`, so each is given by its column. Stage one has ⌈n/2⌉ deletions, as in the paper's prose.
-/

namespace SneakyAngel

/-- `x k` is the column of a king after `k` moves from the origin. -/
def Columns (x : Nat → Int) : Prop := x 0 = 0 ∧ ∀ k, (x (k + 1) - x k).natAbs ≤ 1

/-- The column nearest to `x` that is at least `gap` from all of `earlier`. A tie goes to the side
`tie`, which is 1 or -1. With a gap of 1 or 2, a pick rules out at most three columns, so the search
never runs out. -/
def nearestOpen (gap : Nat) (earlier : List Int) (x tie : Int) : Int :=
  let isOpen (column : Int) := earlier.all fun a => gap ≤ (a - column).natAbs
  let atDistance (d : Nat) := [x + tie * d, x - tie * d].find? isOpen
  ((List.range (2 * earlier.length + 1)).findSome? atDistance).getD x

/-- Deletion `k + 1`, given the `k` before it. In stage two, ties go to the light side: the right if
`x h` exceeds the mean of stage one's `h` picks. -/
def nextPick (n : Nat) (x : Nat → Int) (k : Nat) (earlier : List Int) : Int :=
  let h := (n + 1) / 2
  if k < h then nearestOpen 2 earlier (x k) (-1)
  else nearestOpen 1 earlier (x k) (if (earlier.take h).sum < h * x h then 1 else -1)

/-- The first `k` deletions, oldest first. -/
def picks (n : Nat) (x : Nat → Int) : Nat → List Int
  | 0 => []
  | k + 1 =>
    let earlier := picks n x k
    earlier ++ [nextPick n x k earlier]

/-- The column of deletion `k + 1`, which sees `x 0` to `x k`. -/
def sigma (n : Nat) (x : Nat → Int) (k : Nat) : Int := nextPick n x k (picks n x k)

/-- `b` is among the first `k` deletions. -/
def Deleted (n : Nat) (x : Nat → Int) (k : Nat) (b : Int) : Prop := b ∈ picks n x k

instance (n : Nat) (x : Nat → Int) (k : Nat) (b : Int) : Decidable (Deleted n x k b) :=
  inferInstanceAs (Decidable (b ∈ picks n x k))

/-- The least of the first `k` deletions, or 0 if there are none. -/
def rowMin (n : Nat) (x : Nat → Int) (k : Nat) : Int := (picks n x k).min?.getD 0

/-- The greatest of the first `k` deletions, or 0 if there are none. -/
def rowMax (n : Nat) (x : Nat → Int) (k : Nat) : Int := (picks n x k).max?.getD 0

end SneakyAngel
