import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

/** The row that takes the place of a program's own example. */
final class StonegameExample {
    private static final String[] WORDS = new Scanner(System.in).nextLine().split(" ");

    private StonegameExample() {}

    static int[] ints() {
        return Arrays.stream(WORDS).mapToInt(Integer::parseInt).toArray();
    }

    static long[] longs() {
        return Arrays.stream(WORDS).mapToLong(Long::parseLong).toArray();
    }

    static List<Integer> list() {
        return Arrays.asList(Arrays.stream(WORDS).map(Integer::valueOf).toArray(Integer[]::new));
    }
}
