def two := 2
