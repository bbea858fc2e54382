// The few parts of Unity's API that the package uses, with Unity's names and signatures. They show
// that the package's own logic works, and nothing about Unity.
#nullable disable
using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public class Object
    {
    }

    public class MonoBehaviour : Object
    {
        /// <summary>Stands for the one GameObject of a test.</summary>
        public static List<MonoBehaviour> Components { get; } = new List<MonoBehaviour>();

        public T GetComponent<T>() => (T)(object)Components.Find(component => component is T);
    }

    public static class Debug
    {
        public static List<string> Logged { get; } = new List<string>();

        public static void Log(object message) => Logged.Add(message.ToString());

        public static void LogWarning(object message, Object context) => Log(message);
    }

    public static class GUI
    {
        public static List<string> Drawn { get; } = new List<string>();

        public static string Clicking { get; set; }

        public static GUISkin skin { get; } = new GUISkin();

        public static Color color { get; set; }

        public static bool enabled { get; set; } = true;

        public static void Box(Rect position, string text, GUIStyle style) => Drawn.Add(text);

        public static bool Button(Rect position, string text)
        {
            Drawn.Add(enabled ? $"[{text}]" : $"[{text}, off]");
            return enabled && text == Clicking;
        }
    }

    public sealed class GUISkin
    {
        public GUIStyle box { get; } = new GUIStyle(null);
    }

    public sealed class GUIStyle
    {
        public GUIStyle(GUIStyle other) { }

        public bool richText { get; set; }
    }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height) { }
    }

    public struct Color
    {
        public static Color white => default;

        public static Color gray => default;

        public static Color yellow => default;

        public static Color cyan => default;
    }

    public static class Screen
    {
        public static int width => 800;
    }

    public static class Mathf
    {
        public static int Max(int a, int b) => Math.Max(a, b);
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeField : Attribute
    {
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) { }
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class HeaderAttribute : Attribute
    {
        public HeaderAttribute(string header) { }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class AddComponentMenu : Attribute
    {
        public AddComponentMenu(string menuName) { }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class DisallowMultipleComponent : Attribute
    {
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class RequireComponent : Attribute
    {
        public RequireComponent(Type requiredComponent) { }

        public RequireComponent(Type requiredComponent, Type requiredComponent2) { }
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction<T0>(T0 arg0);

    [Serializable]
    public class UnityEvent<T0>
    {
        private UnityAction<T0> listeners;

        public void AddListener(UnityAction<T0> call) => listeners += call;

        public void Invoke(T0 arg0) => listeners?.Invoke(arg0);
    }
}
