import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a whole program once for each input, in a new class loader, so that its static fields start
 * afresh. The arguments are its class and its own. The command's restarts.rs describes the plan
 * and the files.
 */
final class CoinrowRestarts {
    private static volatile boolean hasEdit;

    public static void main(String[] arguments) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            if (!hasEdit) {
                Runtime.getRuntime().halt(1);
            }
        });
        String[] plan = System.getenv("COINROW_RESTARTS").split(" ");
        File input = new File(plan[0]);
        try (OutputStream progress = new FileOutputStream("coinrow.each.done")) {
            for (int run = 0; moved(new File("coinrow.each." + run + ".in"), input); run++) {
                hasEdit = moved(new File("coinrow.each." + run + ".edit"), new File("coinrow.edit"));
                try (InputStream in = new BufferedInputStream(new FileInputStream(input));
                        PrintStream out = new PrintStream(new FileOutputStream(plan[plan.length - 1]))) {
                    System.setIn(in);
                    System.setOut(out);
                    if (hasEdit) {
                        tryEdit(arguments);
                    } else {
                        runAfresh(arguments);
                    }
                }
                for (int output = 0; output + 1 < plan.length; output++) {
                    moved(new File(plan[output + 1]), new File("coinrow.each." + run + "." + output));
                }
                progress.write('.');
            }
        }
    }

    /** A run that fails lacks an answer, or ends in more than one. */
    private static void tryEdit(String[] arguments) throws Exception {
        try {
            runAfresh(arguments);
        } catch (InvocationTargetException | ExceptionInInitializerError error) {
            System.out.println("no answer");
        }
    }

    private static void runAfresh(String[] arguments) throws Exception {
        Afresh loader = new Afresh();
        Thread.currentThread().setContextClassLoader(loader);
        Method main = loader.loadClass(arguments[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) Arrays.copyOfRange(arguments, 1, arguments.length));
        for (Thread other = otherThread(); other != null; other = otherThread()) {
            other.join();
        }
    }

    /** A program ends with its last thread, and many start one for a deeper stack. */
    private static Thread otherThread() {
        Thread[] threads = new Thread[Thread.activeCount() + 16];
        for (int index = Thread.enumerate(threads) - 1; index >= 0; index--) {
            if (threads[index] != Thread.currentThread() && !threads[index].isDaemon()) {
                return threads[index];
            }
        }
        return null;
    }

    /** Windows does not rename over a file. */
    private static boolean moved(File from, File to) {
        return from.exists() && (!to.exists() || to.delete()) && from.renameTo(to);
    }

    /** Defines the classes anew from their bytes, which are read once. The harness keeps no state, and is shared. */
    private static final class Afresh extends ClassLoader {
        private static final Map<String, byte[]> BYTES = new HashMap<>();

        Afresh() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals("CoinrowHarness")) {
                return ClassLoader.getSystemClassLoader().loadClass(name);
            }
            try {
                if (!BYTES.containsKey(name)) {
                    BYTES.put(name, Files.readAllBytes(new File("classes", name + ".class").toPath()));
                }
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
            byte[] bytes = BYTES.get(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
