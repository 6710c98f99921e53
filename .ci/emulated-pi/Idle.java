/** The yardstick for memory. It says that it is up, and waits. */
class Idle {
    public static void main(String[] args) throws Exception {
        System.out.println();
        System.in.read();
    }
}
