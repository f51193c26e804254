class SameDiagonal {
    static boolean sameDiagonal(int rowA, int colA, int rowB, int colB) {
        int rowDistance = rowB - rowA;
        int columnDistance = colB - colA;
        return rowDistance == columnDistance;
    }
}
