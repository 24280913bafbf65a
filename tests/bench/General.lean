import Definitions.Def_AngelDevil_WallWalk

open AngelDevil

theorem walls_counted (s : Finset Point) :
    (boundaryWalls s).card = ∑ v ∈ s, (exposedSides s v).card := by sorry

theorem outline (s : Finset Point) (small : s.card ≤ 7) (h : SquaresConnected s) :
    squarePerimeter s ≤ 2 * s.card + 2 := by sorry

/-- A king in column `x` is `rows` moves from a fence. Before each move the Devil adds a post within
five columns of her, and he wins if she comes to one. -/
def Fenced : (rows : Nat) → (posts : Finset Int) → (x : Int) → Prop
  | 0, posts, x => x ∈ posts
  | rows + 1, posts, x =>
    ∃ aim ∈ Finset.range 11, ∀ drift ∈ Finset.range 3,
      Fenced rows (insert (x - 5 + (aim : Int)) posts) (x - 1 + (drift : Int))

theorem five_rows : Fenced 5 ∅ 0 := by sorry
