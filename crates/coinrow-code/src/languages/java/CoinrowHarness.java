import java.io.BufferedReader;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Writer;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;

/**
 * Calls the user's method on each line of coinrow.cases and writes coinrow.answers, or runs a main
 * that the launcher would refuse. Arguments: the class; the method; "row", "count", "signs" or
 * "program"; and "find" to stop once it is found. It uses no lambdas, which slow every start.
 */
final class CoinrowHarness implements Thread.UncaughtExceptionHandler {
    private static final PrintStream ERRORS = System.err;

    public static void main(String[] arguments) throws Throwable {
        Thread.setDefaultUncaughtExceptionHandler(new CoinrowHarness());
        String kind = arguments[2];
        Method method = find(arguments[0], arguments[1], kind);
        if (method == null) {
            ERRORS.println("coinrow cannot call this method");
            Runtime.getRuntime().halt(1);
        } else if (arguments.length > 3) {
            return;
        } else if (kind.equals("program")) {
            invoke(method, method.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } else {
            serve(method, kind);
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        Throwable error = thrown;
        while (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
            error = error.getCause();
        }
        int line = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            if (line == 0 && "Submitted.java".equals(frame.getFileName())) {
                line = frame.getLineNumber();
            }
        }
        ERRORS.println("\ncoinrow: " + line + " " + error.toString().replace('\n', ' '));
        Runtime.getRuntime().halt(1);
    }

    private static void serve(Method method, String kind) throws Exception {
        if (System.getenv("COINROW_PRINTS") == null) {
            System.setOut(new Silence());
            System.setErr(new Silence());
        }
        try (BufferedReader cases = new BufferedReader(new FileReader("coinrow.cases"));
                Writer answers = new FileWriter("coinrow.answers")) {
            for (String line = cases.readLine(); line != null; line = cases.readLine()) {
                String[] words = line.trim().split(" ");
                Type[] types = method.getGenericParameterTypes();
                Object[] values = new Object[types.length];
                for (int index = 0; index < types.length; index++) {
                    Class<?> type = method.getParameterTypes()[index];
                    values[index] = kind.equals("signs") ? signs(words)
                            : isNumber(type) ? number(words[kind.equals("row") ? 0 : 1], type)
                            : row(words, type, types[index]);
                }
                answers.write(text(invoke(method, values)));
                answers.write('\n');
                answers.flush();
                System.out.flush();
            }
        }
        // Threads that the solution left running must not keep the process alive, unless more runs follow.
        if (System.getenv("COINROW_RESTARTS") == null) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static String text(Object answer) {
        boolean isWhole = answer instanceof Double && (Double) answer == ((Double) answer).longValue();
        return isWhole ? Long.toString(((Double) answer).longValue()) : String.valueOf(answer);
    }

    /** The method that fits, preferring public ones and few parameters. */
    private static Method find(String owner, String name, String kind) throws ClassNotFoundException {
        Method best = null;
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        for (Method method : Class.forName(owner, false, loader).getDeclaredMethods()) {
            if (method.getName().equals(name) && fits(method, kind) && (best == null || rank(method) > rank(best))) {
                best = method;
            }
        }
        if (best != null) {
            best.setAccessible(true);
        }
        return best;
    }

    private static int rank(Method method) {
        return (Modifier.isPublic(method.getModifiers()) ? 1 : 0) - 2 * method.getParameterCount();
    }

    private static boolean fits(Method method, String kind) {
        int rows = 0;
        int numbers = 0;
        for (Class<?> type : method.getParameterTypes()) {
            rows += isRow(type) ? 1 : 0;
            numbers += isNumber(type) ? 1 : 0;
        }
        int others = method.getParameterCount() - rows - numbers;
        if (Modifier.isAbstract(method.getModifiers())) {
            return false;
        } else if (kind.equals("program")) {
            return rows + numbers == 0 && others <= 1;
        } else if (kind.equals("signs")) {
            return Arrays.equals(method.getParameterTypes(), new Class<?>[] {String.class});
        }
        return others == 0 && (kind.equals("row") ? rows == 1 && numbers <= 1 : rows == 0 && numbers == 1);
    }

    private static boolean isNumber(Class<?> type) {
        return type == int.class || type == long.class || type == Integer.class || type == Long.class;
    }

    private static boolean isRow(Class<?> type) {
        return type.isArray() ? isNumber(type.getComponentType()) : type.isAssignableFrom(ArrayList.class);
    }

    private static Object number(String word, Class<?> type) {
        long value = Long.parseLong(word);
        return type == long.class || type == Long.class ? (Object) value : (Object) (int) value;
    }

    private static String signs(String[] words) {
        return String.join("", Arrays.asList(words).subList(1, words.length)).replace('0', '-').replace('1', '+');
    }

    private static Object row(String[] words, Class<?> type, Type generic) {
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), words.length - 1);
            for (int index = 1; index < words.length; index++) {
                Array.set(array, index - 1, number(words[index], type.getComponentType()));
            }
            return array;
        }
        Class<?> element = generic.toString().contains("Long") ? Long.class : Integer.class;
        return new ArrayList<>(Arrays.asList((Object[]) row(words, Array.newInstance(element, 0).getClass(), generic)));
    }

    /** As on the judges' sites, each call gets a new object. */
    private static Object invoke(Method method, Object[] values) throws Exception {
        return method.invoke(Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass()), values);
    }

    private static Object create(Class<?> type) throws Exception {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    /** Drops debugging prints before they cost any time. */
    private static final class Silence extends PrintStream {
        Silence() {
            super(new OutputStream() {
                @Override
                public void write(int ignored) {}

                @Override
                public void write(byte[] bytes, int offset, int length) {}
            });
        }

        @Override
        public void print(String ignored) {}

        @Override
        public void println(String ignored) {}
    }
}
