/-
"Sneaky Angel and Devil Game": Lemma 11, and the parts of Theorem 4. Either coordinate of a king's
path from the origin satisfies `Columns`, and σ̂_n and Σ_n act through runs of σ_n on such a path.
-/
import Definitions.Def_SneakyAngel_Sigma

namespace SneakyAngel

/-- Lemma 11: σ_n has picked the sideways Angel's column in time
If ⌊⌊n/2⌋/2⌋ - 2 ≥ s, then on every move t ≥ n the column of an s-sneaky Angel is among the t - s
that σ_n has picked by then. She needs n moves or more to reach row n, where σ̂_n has deleted each of
those picks that lies between the walls. -/
theorem lemma11 (n s t : Nat) (x : Nat → Int) (hx : Columns x) (h : s + 2 ≤ n / 2 / 2)
    (late : n ≤ t) : Deleted n x (t - s) (x t) := by sorry

/-- Lemma 11 with the best bound
If n ≥ 4s + 5, then on every move t ≥ n the column of an s-sneaky Angel is among the t - s that σ_n
has picked by then. -/
theorem lemma11_sharp (n s t : Nat) (x : Nat → Int) (hx : Columns x) (h : 4 * s + 5 ≤ n)
    (late : n ≤ t) : Deleted n x (t - s) (x t) := by sorry

/-- Theorem 4: the corners are finished in time
Let n ≥ s + 4. The last of the 8n + 4 corner squares is deleted after 8n + 3 + s moves of an s-sneaky
Angel, and until then each of her coordinates is less than 9n in absolute value. -/
theorem theorem4_corners_in_time (n s t : Nat) (x : Nat → Int) (hx : Columns x) (h : s + 4 ≤ n)
    (early : t ≤ 8 * n + 3 + s) : (x t).natAbs < 9 * n := by sorry

/-- Theorem 4: a king cannot cross a corner
The corner squares are those whose smaller coordinate, in absolute value, is 9n and whose greater is
at most 10n. A king inside the box, with a coordinate below 9n in absolute value, still has such a
coordinate after any move that does not land on a corner square. -/
theorem theorem4_corners_hold (n : Nat) (a b c d : Int)
    (inside : max a.natAbs b.natAbs < 10 * n) (before : min a.natAbs b.natAbs < 9 * n)
    (move : (c - a).natAbs ≤ 1 ∧ (d - b).natAbs ≤ 1)
    (lands : ¬(min c.natAbs d.natAbs = 9 * n ∧ max c.natAbs d.natAbs ≤ 10 * n)) :
    min c.natAbs d.natAbs < 9 * n := by sorry

/-- Theorem 4: a region is entered from the inner box, on its first line
Suppose that a king moves from (a, b) to (c, d), neither of them on or behind a corner, and that
this takes her second coordinate beyond 9n. Then she came from the box [-9n, 9n]², and has n - 1
rows to go to the line 10n. -/
theorem theorem4_entry (n : Nat) (a b c d : Int) (before : min a.natAbs b.natAbs < 9 * n)
    (after : min c.natAbs d.natAbs < 9 * n) (move : (c - a).natAbs ≤ 1 ∧ (d - b).natAbs ≤ 1)
    (enters : b ≤ 9 * n ∧ 9 * n < d) : max a.natAbs b.natAbs ≤ 9 * n ∧ d = 9 * n + 1 := by sorry

/-- Theorem 4: a fresh run of σ_n guards a side with n - 1 rows to go
If n ≥ 4s + 6, then on every move t ≥ n - 1 the column of an s-sneaky Angel is among the t - s that
σ_n has picked by then. Moves and columns count from the square on which she enters the region. -/
theorem theorem4_side_guarded (n s t : Nat) (x : Nat → Int) (hx : Columns x) (h : 4 * s + 6 ≤ n)
    (late : n - 1 ≤ t) : Deleted n x (t - s) (x t) := by sorry

/-- Theorem 4: every move deletes a new square
A run of σ_n never picks a column that it has picked before. -/
theorem theorem4_new_square (n k : Nat) (x : Nat → Int) (hx : Columns x) :
    ¬Deleted n x k (sigma n x k) := by sorry

end SneakyAngel
