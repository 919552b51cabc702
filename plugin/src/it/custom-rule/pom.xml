<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>custom-rule</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <modules>
    <module>house-rules</module>
    <module>infra</module>
  </modules>
</project>
