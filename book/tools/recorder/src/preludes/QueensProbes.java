/**
 * The probes of a Java program, which write the records of read/mod.rs. This follows the
 * program in its file, so it imports nothing. The words in braces are filled in.
 */
final class QueensProbes {
    static final int DEEPEST = 50_000;
    /** Steps are kept up to this depth, and up to this many characters of values looked at. */
    static final long RECORDED_DEPTH = 2000, WORK = 1L << 30;
    /** An effect is a bit for each variable that is assigned, and this if any object may change. */
    static final long ANYTHING = 1 << 30;

    static final class Frame {
        int function;
        Thread thread;
        java.util.function.BooleanSupplier shared;
        long effect = ANYTHING - 1, epoch = -1;
        String ending = "R";
    }

    /** What was last said of a variable. */
    static final class Seen {
        Frame frame;
        int value = -1, identity;
        long epoch;
        String text;
    }

    static final java.util.ArrayList<Frame> stack = new java.util.ArrayList<>();
    static final java.util.ArrayList<Seen> seen = new java.util.ArrayList<>();
    /** For each function: its calls, its frames, and the most of those. */
    static final java.util.ArrayList<long[]> counts = new java.util.ArrayList<>();
    static final java.util.HashMap<String, Integer> values = new java.util.HashMap<>();
    static final StringBuilder wire = new StringBuilder();
    static final java.io.PrintStream out = new java.io.PrintStream(
        new java.io.BufferedOutputStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)));
    static Frame top;
    /** The epoch moves on whenever an object may have changed. */
    static long epoch, due, work, room = Long.parseLong("{limit}");
    static boolean isOn = true, isLooking, isStale;

    public static void main(String[] arguments) throws Exception {
        System.setOut(new java.io.PrintStream(new java.io.OutputStream() {
            public void write(int letter) { print(new byte[] {(byte) letter}, 0, 1); }
            public void write(byte[] bytes, int from, int length) { print(bytes, from, length); }
        }, false, "UTF-8"));
        Runtime.getRuntime().addShutdownHook(new Thread() {
            public void run() { count(); }
        });
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> crash(error));
        new Thread(null, () -> start(arguments), "main", 1 << 28).start();
    }

    static void start(String[] arguments) {
        try {
            for (java.lang.reflect.Method method : Class.forName("{start}").getDeclaredMethods()) {
                if (!method.getName().equals("{method}")) continue;
                method.setAccessible(true);
                method.invoke(null, java.util.Arrays.copyOf(new Object[] {arguments}, method.getParameterCount()));
                return;
            }
        } catch (ReflectiveOperationException | ExceptionInInitializerError error) {
            crash(error.getCause() == null ? error : error.getCause());
        }
    }

    static synchronized void crash(Throwable error) {
        int line = 0;
        for (StackTraceElement place : error.getStackTrace()) {
            boolean isProgram = "QueensProbes.java".equals(place.getFileName());
            if (line == 0 && isProgram && !place.getClassName().contains("QueensProbes")) line = place.getLineNumber();
        }
        String said = error.toString().replaceAll("\\s+", " ");
        halt(error instanceof StackOverflowError ? "O\t" : "E" + line + "," + said + "\t");
    }

    static void halt(String record) {
        wire.append(record);
        count();
        Runtime.getRuntime().halt(1);
    }

    static synchronized void print(byte[] bytes, int from, int length) {
        send();
        out.write(bytes, from, length);
    }

    static void send() {
        if (wire.length() == 0) return;
        byte[] bytes = ("\020\036" + wire + "\037").getBytes(java.nio.charset.StandardCharsets.UTF_8);
        wire.setLength(0);
        out.write(bytes, 0, bytes.length);
    }

    static synchronized void count() {
        for (int at = 0; at < counts.size(); at++) {
            wire.append('N').append(at).append(',').append(counts.get(at)[0]);
            wire.append(',').append(counts.get(at)[2]).append('\t');
        }
        send();
        out.flush();
    }

    static boolean step() {
        wire.append('\t');
        if (--room == 0 || work > WORK || stack.size() > RECORDED_DEPTH) {
            isOn = false;
            wire.append("X\t");
            count();
        }
        if (wire.length() > 8000) send();
        return true;
    }

    static synchronized boolean enter(int function, java.util.function.BooleanSupplier shared) {
        if (isLooking) return false;
        while (counts.size() <= function) counts.add(new long[3]);
        long[] count = counts.get(function);
        if (++count[0] % (1 << 22) == 0) count();
        // Only one thread is followed. One that `main` starts, for a larger stack, takes over.
        if (stack.size() > 1 && top.thread != Thread.currentThread()) return false;
        if (top == null || (top.effect & ANYTHING) != 0) epoch++;
        count[2] = Math.max(count[2], ++count[1]);
        stack.add(top = new Frame());
        top.function = function;
        top.thread = Thread.currentThread();
        top.shared = shared;
        if (stack.size() > DEEPEST) halt("O\t");
        if (isOn) wire.append('(').append(function).append('\t');
        return true;
    }

    static synchronized boolean entered() {
        wire.append(')');
        // With no lines, nothing says what the function may change.
        top.effect = ANYTHING;
        return step();
    }

    static synchronized void leave(boolean isOnStack) {
        if (!isOnStack || top.thread != Thread.currentThread()) return;
        if (isOn) {
            wire.append(top.ending);
            step();
        }
        counts.get(stack.remove(stack.size() - 1).function)[1]--;
        top = stack.isEmpty() ? null : stack.get(stack.size() - 1);
    }

    static boolean isHeard(int function) {
        Frame frame = top;
        return isOn && !isLooking && frame != null && frame.function == function
            && frame.thread == Thread.currentThread();
    }

    static boolean pass(boolean probe) {
        return true;
    }

    static boolean at(int function) {
        return isHeard(function) && catchUp(function);
    }

    static synchronized boolean catchUp(int function) {
        if (!isHeard(function)) return false;
        if ((top.effect & ANYTHING) != 0) epoch++;
        due = top.effect;
        isStale = top.epoch != epoch;
        top.effect = 0;
        top.epoch = epoch;
        return !isStale || top.shared.getAsBoolean();
    }

    static synchronized boolean line(int site, long effect) {
        if (top.thread != Thread.currentThread()) return false;
        top.effect = effect;
        wire.append(site);
        return step();
    }

    static boolean see(int variable, Object value) {
        boolean isAssigned = (due >> variable % 30 & 1) != 0;
        return !(isAssigned || isStale) || tell(variable, value, top, isAssigned);
    }

    static boolean share(int variable, Object value) {
        return tell(variable, value, null, false);
    }

    static synchronized boolean tell(int variable, Object value, Frame frame, boolean isAssigned) {
        if (top.thread != Thread.currentThread()) return false;
        while (seen.size() <= variable) seen.add(new Seen());
        Seen last = seen.get(variable);
        int identity = QueensText.isFixed(value) ? 0 : System.identityHashCode(value);
        boolean isSame = !isAssigned && last.frame == frame && last.identity == identity;
        if (isSame && identity != 0 && last.epoch == epoch) return true;
        String text = text(value);
        int number = text.equals(last.text) ? last.value : number(text);
        if (!isSame || last.value != number) {
            wire.append('=').append(variable).append(',').append(number);
            (identity == 0 ? wire : wire.append(',').append(identity)).append('\t');
        }
        last.text = text;
        last.frame = frame;
        last.value = number;
        last.identity = identity;
        last.epoch = epoch;
        return true;
    }

    static String text(Object value) {
        isLooking = true;
        String text = QueensText.of(value);
        isLooking = false;
        work += text.length();
        return text;
    }

    static int number(String text) {
        if (values.putIfAbsent(text, values.size()) == null) wire.append('V').append(text).append('\t');
        return values.get(text);
    }

    static synchronized <T> T returned(int function, T value) {
        if (isHeard(function)) top.ending = "R".concat(Integer.toString(number(text(value))));
        return value;
    }

    static synchronized void thrown(int function) {
        if (isHeard(function)) top.ending = "T";
    }

    static void answer(Runnable call) {
        call.run();
    }

    static void answer(java.util.concurrent.Callable<Object> call) {
        try {
            int number = number(text(call.call()));
            wire.append('A').append(number).append('\t');
        } catch (Exception error) {
            crash(error);
        }
    }
}
