/-
"Sneaky Angel and Devil Game": Lemma 11 and Theorem 4 as statements about whole games. Move t of an
s-sneaky Angel comes after t - s deletions.
-/
import Definitions.Def_SneakyAngel_Free

namespace SneakyAngel

/-- `p t` is the square of a king after `t` moves from the origin. She must move. -/
def King (p : Nat → Int × Int) : Prop :=
  p 0 = (0, 0) ∧ ∀ t, p (t + 1) ≠ p t ∧
    ((p (t + 1)).1 - (p t).1).natAbs ≤ 1 ∧ ((p (t + 1)).2 - (p t).2).natAbs ≤ 1

/-- Move `t` of an `s`-sneaky Angel lands on a square that Σ_n has deleted. -/
def Caught (n s : Nat) (p : Nat → Int × Int) (t : Nat) : Prop :=
  ∃ j, j + s < t ∧ bigSigma .fresh n p j = some (p t)

/-- Lemma 11: σ̂_n catches the sideways Angel
If n ≥ 4s + 5, then an s-sneaky king who never moves down, and who stays between the columns -m and
m, lands on a square that σ̂_n has deleted. -/
theorem sideways_caught (n m s : Nat) (h : 4 * s + 5 ≤ n) (p : Nat → Int × Int) (king : King p)
    (rises : ∀ t, (p t).2 ≤ (p (t + 1)).2) (between : ∀ t, (p t).1.natAbs < m) :
    ∃ t j, j + s < t ∧ sigmaHat n m (fun i => (p i).1) j = some (p t) := by sorry

/-- Theorem 4: the Angel never escapes from Σ_n
If n ≥ 4s + 6, then for as long as an s-sneaky king has landed on no square that Σ_n has deleted,
each of her coordinates is less than 10n in absolute value. -/
theorem never_escapes (n s t : Nat) (h : 4 * s + 6 ≤ n) (p : Nat → Int × Int) (king : King p)
    (free : ∀ u ≤ t, ¬Caught n s p u) : (p t).1.natAbs < 10 * n ∧ (p t).2.natAbs < 10 * n := by sorry

/-- Theorem 4: Σ_n catches the Angel
If n ≥ 4s + 6, then within (20n + 1)² + s moves an s-sneaky king lands on a square that Σ_n has
deleted. -/
theorem theorem4 (n s : Nat) (h : 4 * s + 6 ≤ n) (p : Nat → Int × Int) (king : King p) :
    ∃ t ≤ (20 * n + 1) * (20 * n + 1) + s, Caught n s p t := by sorry

end SneakyAngel
