import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Vector;

/** Calls a solution for each row on descriptor 3, and answers on descriptor 4. */
final class StonegameHarness {
    private StonegameHarness() {}

    /** Prints in a loop would make a right solution slow. */
    private static final class Nowhere extends OutputStream {
        @Override
        public void write(int octet) {}

        @Override
        public void write(byte[] octets, int from, int count) {}
    }

    private static Method find(Class<?> owner, String name, String order)
        throws NoSuchMethodException {
        for (Method method : owner.getDeclaredMethods()) {
            Class<?>[] types = method.getParameterTypes();
            boolean fits = method.getName().equals(name) && types.length == order.length();
            for (int k = 0; fits && k < types.length; k++)
                fits = types[k].isPrimitive() == (order.charAt(k) != 'r');
            if (fits) {
                method.setAccessible(true);
                return method;
            }
        }
        throw new NoSuchMethodException(name);
    }

    /** An inner class's constructor takes an object of the class around it. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor =
            isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(create(outer)) : constructor.newInstance();
    }

    private static Object argument(char letter, Class<?> type, Type declared, long[] row) {
        if (type.isPrimitive())
            return new int[] {row.length, 0, row.length - 1}["n0l".indexOf(letter)];
        if (type == long[].class)
            return row;
        if (type == int[].class)
            return Arrays.stream(row).mapToInt(pile -> (int)pile).toArray();

        ArrayList<Object> list = new ArrayList<>();
        boolean isLong = declared.getTypeName().contains("Long");
        for (long pile : row)
            list.add(isLong ? (Object)pile : (Object)(int)pile);
        if (type.isArray())
            return isLong ? list.toArray(new Long[0]) : list.toArray(new Integer[0]);
        return type == Vector.class ? new Vector<>(list) : list;
    }

    private static String describe(Throwable error) {
        for (StackTraceElement frame : error.getStackTrace())
            if ("Solution.java".equals(frame.getFileName()))
                return error + " (line " + frame.getLineNumber() + ")";
        return error.toString();
    }

    private static String call(Method method, String order, long[] row)
        throws ReflectiveOperationException {
        Object[] given = new Object[method.getParameterCount()];
        for (int k = 0; k < given.length; k++)
            given[k] = argument(order.charAt(k), method.getParameterTypes()[k],
                                method.getGenericParameterTypes()[k], row);

        try {
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            Object result = method.invoke(isStatic ? null : create(method.getDeclaringClass()), given);
            return "= " + Arrays.deepToString(new Object[] {result}).replaceAll("[\\[\\]]", "");
        } catch (InvocationTargetException error) {
            return "! " + describe(error.getCause());
        }
    }

    public static void main(String[] words) throws IOException {
        PrintStream answers = new PrintStream(new FileOutputStream("/dev/fd/4"), true, "UTF-8");
        if (System.getenv("STONEGAME_PRINTS") == null)
            System.setOut(new PrintStream(new Nowhere()));

        try (BufferedReader rows = new BufferedReader(new FileReader("/dev/fd/3"))) {
            String owner = words[0].isEmpty() ? "Solution" : words[0];
            Method method = find(Class.forName(owner), words[1], words[2]);
            answers.println("= ready");
            for (String line; (line = rows.readLine()) != null;) {
                long[] row = Arrays.stream(line.split(" ")).skip(1).mapToLong(Long::parseLong).toArray();
                String reply = call(method, words[2], row);
                System.out.flush();
                answers.println(reply.replace('\n', ' '));
            }
        } catch (ReflectiveOperationException error) {
            answers.println("! " + error);
        }
    }
}
