import Definitions.Def_AngelDevil_WallWalk
open AngelDevil

/-! Claims on which the cases of a check are easily miscounted. Each comment gives the verdict with
`--rounds 3`. -/

noncomputable def height (b : List (Option Point)) : Int := (wallHistory b).1.2
def size (l : List Nat) : Nat := l.length

-- refuted: D passes, r = 2 and s = 3
theorem two_calls (D : DevilStrategy) (r s : Nat) (hr : r ≤ 3) (hs : s ≤ 3)
    (h : r = 0 ∨ height (play wallAngel D r).burned < height (play wallAngel D s).burned) :
    r < 2 := by sorry

-- refuted
theorem two_lists (a b : List Nat) (h : size a < size b) : 1 = 2 := by sorry

-- refuted in 1 round
theorem limited_through_another (D : DevilStrategy) (i : Nat) :
    i = 0 ∨ ∃ a, (wallTrace D a).1.2 = 77 ∧ ∃ b, a < b ∧ b ≤ (wallTrace D i).1.1.natAbs * 3 := by sorry

-- vacuous, since its one instance needs 20 rounds
theorem needs_twenty (D : DevilStrategy)
    (h : ∀ v : Int, match v with | 0 => (wallTrace D 40).1.2 = 1000 | _ => True) :
    (wallTrace D 1).1.2 ≤ 1 := by sorry

-- refuted, with no values
theorem no_such_number : ∃ k : Nat, k + 3 = 1 := by sorry

-- refuted
theorem progress (D : DevilStrategy) (n : Nat) :
    ∃ m ≤ n + 3, n < m ∧ (wallTrace D n).1.2 < (wallTrace D m).1.2 := by sorry

-- holds
theorem listed_rounds (D : DevilStrategy) (l : List Nat)
    (h : ∀ i ∈ l, (play wallAngel D i).burned ≠ []) : 0 ∉ l := by sorry

def double : Nat → Nat | 0 => 0 | n + 1 => double n + 2

-- refuted in 3 rounds under a cap on n, since n = 12 needs none
theorem capped (D : DevilStrategy) (n i : Nat) : (wallTrace D i).1.2 < 6 ∧ double n ≠ 24 := by sorry
