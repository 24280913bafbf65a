import Paper.Link1

/-!
# Theorem 4, link 2: she never gets behind a corner

The smaller of her coordinates, in absolute value, changes by at most 1 a move. Inside the box it
can reach 9n only on a corner square.
-/

namespace SneakyAngel.PaperProofs

/-- `v` is neither on a corner nor behind one: it is in the cross that they leave open. -/
abbrev InCross (n : Nat) (v : Square) : Prop := min v.1.natAbs v.2.natAbs < 9 * n

/-- `v` is strictly inside the box [-10n, 10n]². -/
abbrev InsideBox (n : Nat) (v : Square) : Prop := max v.1.natAbs v.2.natAbs < 10 * n

/-- A move from the cross, inside the box, leads to the cross or onto a corner. -/
theorem theorem4_corners_hold (n : Nat) (a b c d : Int)
    (inside : max a.natAbs b.natAbs < 10 * n) (before : min a.natAbs b.natAbs < 9 * n)
    (move : (c - a).natAbs ≤ 1 ∧ (d - b).natAbs ≤ 1)
    (lands : ¬(min c.natAbs d.natAbs = 9 * n ∧ max c.natAbs d.natAbs ≤ 10 * n)) :
    min c.natAbs d.natAbs < 9 * n := by
  have slow {u v : Int} (step : (v - u).natAbs ≤ 1) : v.natAbs ≤ u.natAbs + 1 := by
    clear inside before move lands
    omega
  have across := slow move.1
  have up := slow move.2
  clear move
  generalize a.natAbs = a, b.natAbs = b, c.natAbs = c, d.natAbs = d at *
  omega

/-- From the cross, inside the box, a move on which she is not caught ends in the cross. -/
theorem stays_in_cross {n s t : Nat} {p : Nat → Int × Int} (h : s + 4 ≤ n) (king : King p)
    (inside : InsideBox n (p t)) (before : InCross n (p t)) (free : ¬Caught n s p (t + 1)) :
    InCross n (p (t + 1)) :=
  theorem4_corners_hold n _ _ _ _ inside before (king.2 t).2 (mt (caught_on_corner h king) free)

end SneakyAngel.PaperProofs
