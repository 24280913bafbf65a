/-- The Angel visits these columns, and then stays in the last. -/
def path (columns : List Int) (k : Nat) : Int := columns.getD (min k (columns.length - 1)) 0
