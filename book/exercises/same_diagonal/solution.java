class SameDiagonal {
    static boolean sameDiagonal(int rowA, int colA, int rowB, int colB) {
        int rowDistance = Math.abs(rowB - rowA);
        int columnDistance = Math.abs(colB - colA);
        return rowDistance == columnDistance;
    }
}
