// Follows a learner's Java, and finds their methods by reflection.
// The tutor's harness/report.rs describes what it reads and writes. Names are written in
// full, since imports cannot come here and the learner may have a `List` of their own.
final class QueensHarness {
    private final int lastLine;
    private final java.util.List<Class<?>> classes = new java.util.ArrayList<>();
    private String text;
    private int at;

    QueensHarness(int lastLine, String... classNames) {
        this.lastLine = lastLine;
        for (String name : classNames) {
            try {
                add(Class.forName(name, false, QueensHarness.class.getClassLoader()));
            } catch (ClassNotFoundException | LinkageError notTopLevel) {
                // It is nested, or only a word in a comment.
            }
        }
    }

    private void add(Class<?> owner) {
        classes.add(owner);
        for (Class<?> nested : owner.getDeclaredClasses()) add(nested);
    }

    /** Each of `wanted` is a method's names, with spaces between them. `kept` is `Signature::kept`. */
    void functions(int[][] kept, String... wanted) throws Exception {
        String[] plan = new String(System.in.readAllBytes(), "UTF-8").split("\n");
        java.io.PrintStream report = System.out;
        if (!plan[0].startsWith("loud")) {
            System.setErr(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));
        }
        System.setOut(System.err);
        report.print("\nqueens-report\n");
        java.lang.management.ThreadMXBean timer = java.lang.management.ManagementFactory.getThreadMXBean();
        long clock = 0;
        for (int line = 1; line < plan.length; line++) {
            text = plan[line].concat("]");
            at = 0;
            java.util.List<Object> values = list();
            int function = ((Long) values.get(0)).intValue();
            String record = call(wanted[function], values.subList(1, values.size()), kept[function]);
            long time = timer.getCurrentThreadCpuTime() / 1000000 - clock;
            clock += time;
            if (time > 0 && line > 1) {
                report.print("@".concat(Long.toString(time)).concat("\n"));
            }
            report.print(record.concat("\n"));
            boolean isFatal = record.startsWith("!") && record.matches("\\S+ java.lang.\\w+Error(?s).*");
            if (isFatal || record.startsWith("?")) break;
        }
        report.flush();
        // Threads of the learner's may still be running.
        System.exit(0);
    }

    void program() {
        java.util.List<Object> noArguments = new java.util.ArrayList<>();
        String record = call("main", java.util.List.of(noArguments));
        if (record.startsWith("?")) record = call("main", noArguments);
        if (!record.startsWith("=")) {
            System.err.print("\nqueens-report\n" + record + "\n");
            System.exit(1);
        }
    }

    private String call(String names, java.util.List<Object> values, int... kept) {
        for (String name : names.split(" ")) {
            for (Class<?> owner : classes) {
                for (java.lang.reflect.Method method : owner.getDeclaredMethods()) {
                    if (!method.getName().equals(name) || method.getParameterCount() != values.size()) continue;
                    try {
                        Object[] arguments = arguments(method, values);
                        Object answer = invoke(method, arguments);
                        if (!links(method.getReturnType()).isEmpty()) answer = unbuilt(answer, new java.util.IdentityHashMap<>());
                        String record = "=".concat(written(answer));
                        for (int place : kept) record = record.concat("\t").concat(written(arguments[place]));
                        return record;
                    } catch (Unsuited | NoSuchMethodException | NoSuchFieldException | InstantiationException another) {
                        // Another method may have the same name.
                    } catch (java.lang.reflect.InvocationTargetException | ExceptionInInitializerError wrapped) {
                        return crash(wrapped.getCause());
                    } catch (Throwable error) {
                        return crash(error);
                    }
                }
            }
        }
        return "?";
    }

    private static final class Unsuited extends Exception {}

    private Object[] arguments(java.lang.reflect.Method method, java.util.List<Object> values) throws Exception {
        Object[] arguments = new Object[values.size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = converted(values.get(i), method.getGenericParameterTypes()[i]);
        }
        return arguments;
    }

    private Object invoke(java.lang.reflect.Method method, Object[] arguments) throws Exception {
        Object instance = null;
        if (!java.lang.reflect.Modifier.isStatic(method.getModifiers())) {
            java.lang.reflect.Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        method.setAccessible(true);
        return method.invoke(instance, arguments);
    }

    private String crash(Throwable error) {
        int line = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            boolean isLearners = "QueensLearner.java".equals(frame.getFileName()) && frame.getLineNumber() <= lastLine;
            if (isLearners && line <= 0) line = frame.getLineNumber();
        }
        return "!" + Math.max(line, 0) + " " + error.toString().replace('\n', (char) 11);
    }

    /** Reads values up to the next closing bracket. */
    private java.util.List<Object> list() {
        java.util.List<Object> items = new java.util.ArrayList<>();
        for (char c = text.charAt(at++); c != ']' && c != ')'; c = text.charAt(at++)) {
            int start = at - 1;
            if (c == '[' || c == '(') {
                items.add(list());
            } else if (c == '"') {
                at = text.indexOf('"', at) + 1;
                items.add(text.substring(start + 1, at - 1));
            } else if (c != ',' && c != ' ') {
                while (Character.isDigit(text.charAt(at))) at++;
                items.add(Long.valueOf(text.substring(start, at)));
            }
        }
        return items;
    }

    /** The fields by which a node of a list or a tree leads to others. Any other type has none. */
    private java.util.List<java.lang.reflect.Field> links(java.lang.reflect.Type type) {
        java.util.List<java.lang.reflect.Field> links = new java.util.ArrayList<>();
        if (!classes.contains(type)) return links;
        for (java.lang.reflect.Field field : ((Class<?>) type).getDeclaredFields()) {
            field.setAccessible(true);
            if (field.getType() == type && field.getName().matches("next|left|right")) links.add(field);
        }
        return links;
    }

    private Object built(java.util.List<?> fields, Class<?> type) throws Exception {
        if (fields.isEmpty()) return null;
        Class<?>[] types = new Class<?>[fields.size()];
        Object[] values = new Object[fields.size()];
        for (int i = 0; i < values.length; i++) {
            types[i] = i == 0 ? int.class : type;
            values[i] = converted(fields.get(i), types[i]);
        }
        java.lang.reflect.Constructor<?> constructor = type.getDeclaredConstructor(types);
        constructor.setAccessible(true);
        return constructor.newInstance(values);
    }

    private Object unbuilt(Object node, java.util.Map<Object, Object> seen) throws Exception {
        java.util.List<Object> fields = new java.util.ArrayList<>();
        if (node == null) return fields;
        if (seen.put(node, node) != null) return null;
        java.lang.reflect.Field value = node.getClass().getDeclaredField("value");
        value.setAccessible(true);
        fields.add(value.get(node));
        for (java.lang.reflect.Field link : links(node.getClass())) fields.add(unbuilt(link.get(node), seen));
        return fields;
    }

    private Object converted(Object value, java.lang.reflect.Type type) throws Exception {
        if (value instanceof Long) {
            if (type == int.class || type == Integer.class) return ((Long) value).intValue();
            if (type == long.class || type == Long.class) return value;
        } else if (value instanceof String) {
            if (type == String.class) return value;
        } else if (!links(type).isEmpty()) {
            return built((java.util.List<?>) value, (Class<?>) type);
        } else if (type instanceof Class && ((Class<?>) type).isArray()) {
            java.util.List<?> items = (java.util.List<?>) value;
            Class<?> kind = ((Class<?>) type).getComponentType();
            Object array = java.lang.reflect.Array.newInstance(kind, items.size());
            for (int i = 0; i < items.size(); i++) java.lang.reflect.Array.set(array, i, converted(items.get(i), kind));
            return array;
        } else if (type instanceof java.lang.reflect.ParameterizedType) {
            java.lang.reflect.ParameterizedType generic = (java.lang.reflect.ParameterizedType) type;
            java.util.List<Object> items = new java.util.ArrayList<>();
            for (Object item : (java.util.List<?>) value) items.add(converted(item, generic.getActualTypeArguments()[0]));
            if (((Class<?>) generic.getRawType()).isInstance(items)) return items;
        }
        throw new Unsuited();
    }

    private String written(Object value) throws Exception {
        if (value instanceof java.util.Optional) value = ((java.util.Optional<?>) value).orElse(null);
        if (value instanceof java.util.OptionalInt) {
            java.util.OptionalInt number = (java.util.OptionalInt) value;
            value = number.isPresent() ? (Object) number.getAsInt() : null;
        }
        if (value == null || value instanceof Number) return String.valueOf(value);
        if (value instanceof Boolean) return (Boolean) value ? "1" : "0";
        if (value instanceof char[]) value = new String((char[]) value);
        if (value instanceof Iterable) value = ((Iterable<?>) value).iterator();
        if (value instanceof java.util.stream.BaseStream) value = ((java.util.stream.BaseStream<?, ?>) value).iterator();
        java.util.List<Object> items = new java.util.ArrayList<>();
        if (value instanceof java.util.Iterator) {
            for (java.util.Iterator<?> rest = (java.util.Iterator<?>) value; rest.hasNext(); ) items.add(rest.next());
        } else if (value.getClass().isArray()) {
            for (int i = 0; i < java.lang.reflect.Array.getLength(value); i++) items.add(java.lang.reflect.Array.get(value, i));
        } else if (classes.contains(value.getClass())) {
            // The learner's own `Square`, say.
            for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
                field.setAccessible(true);
                if (!field.isSynthetic() && !java.lang.reflect.Modifier.isStatic(field.getModifiers())) items.add(field.get(value));
            }
        } else {
            String escaped = value.toString().replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
            return "\"".concat(escaped).concat("\"");
        }
        java.util.StringJoiner list = new java.util.StringJoiner(",", "[", "]");
        for (Object item : items) list.add(written(item));
        return list.toString();
    }
}
