import Paper.Lemma8

/-!
# Remark 9

Once the run has its full radius it keeps it for ever: a move of the Angel takes at most one column
from one side, and the next deletion goes to the shorter side. The sharp Lemma 8 covers these rounds
too.
-/

namespace SneakyAngel.PaperProofs

/-- From deletion `h + ⌊⌊n/2⌋/2⌋ + 2` on, the deleted radius is at least ⌊⌊n/2⌋/2⌋ - 2. -/
theorem remark9 (n k : Nat) (x : Nat → Int) (hx : Columns x) (h : n / 2 / 2 < k) (b : Int)
    (near : (b - x ((n + 1) / 2 + k)).natAbs + 2 ≤ n / 2 / 2) :
    Deleted n x ((n + 1) / 2 + k + 1) b := by
  refine lemma8_sharp n k x hx (by omega) b ?_
  generalize (b - x ((n + 1) / 2 + k)).natAbs = distance at near
  omega

end SneakyAngel.PaperProofs
